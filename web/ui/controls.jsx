/** The controls that every page shares. Their look is in controls.css. */

import { useRef, useState } from "preact/hooks";
import { href } from "./address.js";
import { useOnChange, useRerender } from "./hooks.js";
import { Icon } from "./icons.jsx";
import { toastRefusal } from "./toast.jsx";

/** @import { IconName } from "./icons.jsx" */
/** @typedef {{kind?: string, icon?: IconName, label?: string, children?: Children, [attribute: string]: any}} Look */

/** @type {(isOn: unknown) => "" | undefined} for an attribute that is either there or not */
export const flag = (isOn) => (isOn ? "" : undefined);

/** @type {(...names: unknown[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** An action that is ignored while it is under way already. If the back end refuses, it says why. */
export function useAction() {
  const isBusy = useRef(false);
  return (/** @type {() => unknown} */ action) => {
    const result = isBusy.current || action();
    if (!(result instanceof Promise)) return;
    isBusy.current = true;
    result.catch(toastRefusal).finally(() => {
      isBusy.current = false;
    });
  };
}

/**
 * `kind` is any of `primary`, `quiet`, `danger`, `large` and `small`. One that is `disabled` keeps
 * the focus, so that a keyboard never loses its place. One that `repeats` takes double taps.
 * @param {Look & {onClick: () => unknown, disabled?: boolean, repeats?: boolean}} props
 */
export function Button({
  kind,
  icon,
  label,
  children = label,
  onClick,
  disabled,
  repeats,
  ...attributes
}) {
  const run = useAction();
  return (
    <button
      type="button"
      class={classes("button", kind)}
      aria-disabled={disabled || undefined}
      data-repeats={flag(repeats)}
      onClick={() => disabled || run(onClick)}
      {...attributes}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** @param {Parameters<typeof Button>[0] & {label: string}} props */
export const IconButton = ({ label, kind, ...props }) => (
  <Button kind={classes("round", kind)} title={label} aria-label={label} {...props} />
);

/** @param {{to: string, children: Children}} props a row of a list, which leads to another page */
export const RowLink = ({ to, children }) => (
  <a href={href(to)}>
    {children}
    <Icon name="next" />
  </a>
);

/** @param {Look & {to: string}} props `to` is a page's address, such as `/rules` */
export const LinkButton = ({ to, kind, icon, label, ...attributes }) => (
  <a class={classes("button", kind)} href={href(to)} {...attributes}>
    {icon && <Icon name={icon} />}
    {label}
  </a>
);

/** @param {Look & {onChoose: (file: File) => unknown, input?: object}} props `input` has the file input's attributes */
export function FileButton({ onChoose, input: attributes, ...look }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const run = useAction();
  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: chooser }) {
    const file = chooser.files?.[0];
    if (file) run(() => onChoose(file));
    chooser.value = "";
  }
  return (
    <>
      <Button {...look} onClick={() => input.current?.click()} />
      <input type="file" hidden ref={input} onChange={choose} {...attributes} />
    </>
  );
}

/**
 * `onSubmit` is given the values of the inputs that have a `name`. With a `label`, it has a button.
 * @param {Look & {onSubmit: (values: Record<string, string>) => unknown}} props
 */
export function Form({ onSubmit, label, kind, children, ...attributes }) {
  const run = useAction();
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget)];
    run(() => onSubmit(Object.fromEntries(entries.map(([name, value]) => [name, `${value}`]))));
  }
  return (
    <form class="stack" onSubmit={submit} {...attributes}>
      {children}
      {label && (
        <button type="submit" class={classes("button primary", kind)}>
          {label}
        </button>
      )}
    </form>
  );
}

/** @param {{label: string, children: Children}} props */
export const Field = ({ label, children }) => (
  <label class="field">
    <span>
      <bdi>{label}</bdi>
    </span>
    {children}
  </label>
);

/**
 * An input that reports its text once typing has ended. Until then, only a new `value` replaces it.
 * @param {{value: string, onCommit: (text: string) => unknown, onType?: (text: string) => unknown, [attribute: string]: any}} props
 */
export function CommitInput({ value, onCommit, onType, ...attributes }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  // With `onType`, the new value may come from the typing itself.
  useOnChange(() => onType || setTyped(null), [value]);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const type = ({ currentTarget }) => {
    setTyped(currentTarget.value);
    onType?.(currentTarget.value);
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const commit = ({ currentTarget }) => {
    setTyped(null);
    onCommit(currentTarget.value);
  };
  return (
    <input
      value={typed ?? value}
      onInput={type}
      onChange={commit}
      onBlur={() => setTyped(null)}
      {...attributes}
    />
  );
}

/**
 * @template T
 * @typedef {{options: readonly T[], describe: (value: T) => string, value: T, onChange: (value: T) => unknown}} Choice
 */

/**
 * If the choice is not taken up, the control must show its old value again.
 * @template T
 * @param {(value: T) => unknown} onChange
 */
function useChoice(onChange) {
  const rerender = useRerender();
  return (/** @type {T} */ value) =>
    Promise.resolve(onChange(value)).catch(toastRefusal).then(rerender);
}

/**
 * One of many choices, from a list that drops down. `unavailable` is a last line that cannot be chosen.
 * @template T
 * @param {Choice<T> & {label?: string, "aria-label"?: string, lang?: (value: T) => string, unavailable?: string | false}} props
 */
export function Select({
  options,
  describe,
  value,
  onChange,
  label,
  lang,
  unavailable,
  ...attributes
}) {
  const choose = useChoice(onChange);
  const all = options.includes(value) ? options : [...options, value];
  const select = (
    <select
      {...attributes}
      value={`${value}`}
      onChange={(event) => choose(all[event.currentTarget.selectedIndex])}
    >
      {all.map((one) => (
        <option value={`${one}`} lang={lang?.(one)}>
          {describe(one)}
        </option>
      ))}
      {unavailable && <option disabled>{unavailable}</option>}
    </select>
  );
  return label ? <Field label={label}>{select}</Field> : select;
}

/** `useId` would give a page and a dialog the same name, since each is rendered as its own root. */
let radioGroups = 0;

/**
 * One of a few choices, side by side.
 * @template T
 * @param {Choice<T> & {label: string}} props
 */
export function Segmented({ options, describe, value, onChange, label }) {
  const [name] = useState(() => `choice-${++radioGroups}`);
  const choose = useChoice(onChange);
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segmented">
        {options.map((one) => (
          <label>
            <input type="radio" name={name} checked={one === value} onChange={() => choose(one)} />
            <span>{describe(one)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** @param {{label: string, value: boolean, onChange: (isOn: boolean) => unknown}} props */
export function Toggle({ label, value, onChange }) {
  const choose = useChoice(onChange);
  return (
    <label class="toggle">
      <span>
        <bdi>{label}</bdi>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
    </label>
  );
}

/**
 * The `value` and `onChange` of a control that edits a stored value.
 * @template T
 * @param {{get value(): T, set value(value: T | null)}} setting
 */
export const bind = (setting) => ({
  value: setting.value,
  onChange(/** @type {T} */ value) {
    setting.value = value;
  },
});

/** @param {{summary: Children, detail?: Children, children: Children, [attribute: string]: any}} props `detail` is a line under the summary */
export const Fold = ({ summary, detail, children, ...attributes }) => (
  <details {...attributes}>
    <summary>
      {detail ? (
        <span>
          {summary}
          <span class="muted">{detail}</span>
        </span>
      ) : (
        summary
      )}
    </summary>
    {children}
  </details>
);
