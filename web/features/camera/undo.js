/** Undo for a value that its owner holds. */

import { useRef } from "preact/hooks";

/**
 * The history ends when the owner changes the value by itself.
 * @template T
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export function useUndo(value, onChange) {
  const history = useRef([value]);
  if (history.current.at(-1) !== value) history.current = [value];

  /** @param {T[]} values */
  function show(values) {
    history.current = values;
    onChange(values[values.length - 1]);
  }

  return {
    canUndo: history.current.length > 1,
    change: (/** @type {T} */ changed) => show([...history.current, changed]),
    undo: () => history.current.length > 1 && show(history.current.slice(0, -1)),
  };
}
