/** Asking the back end again whenever the tiles change. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ifRefused } from "#backend";
import { useLatest, useWindowEvent } from "#hooks";
import { isDialogOpen } from "#ui";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Readings } from "./readings.js" */

const DIALOG_POLL_MS = 100;

/**
 * `legalTable` is the table as the game stands, if the answer shows that.
 * @typedef {{headline: Children, tone?: "good" | "bad", actions?: Children, details?: Children, legalTable?: Reading | null}} Answer
 * @typedef {{answer?: Answer, error?: import("#backend").BackendError, isBusy: boolean, retry: () => unknown}} Answering
 */

/**
 * Nothing is asked while a dialog is open: tiles are tapped in faster than a server allows searches.
 * @param {null | (() => Promise<Answer>)} ask null until enough has been given
 * @param {unknown[]} inputs
 * @param {Readings} readings
 * @returns {Answering}
 */
export function useAnswer(ask, inputs, readings) {
  const isLoaded = Object.values(readings).every((slot) => slot.isLoaded);
  const [state, setState] = useState(/** @type {Omit<Answering, "retry">} */ ({ isBusy: false }));
  const progress = useRef({ latest: 0, versions: 0 }).current;

  const retry = useLatest(async () => {
    const number = ++progress.latest;
    // What was given on an earlier visit may be older than the last legal table.
    const isFresh = progress.versions > 1;
    setState(({ answer }) => (ask ? { answer, isBusy: true } : { isBusy: false }));
    while (number === progress.latest && isDialogOpen())
      await new Promise((resolve) => setTimeout(resolve, DIALOG_POLL_MS));
    if (!ask || !isLoaded || number !== progress.latest) return;
    /** @type {Pick<Answering, "answer" | "error">} */
    const outcome = await ask().then(
      (answer) => ({ answer }),
      ifRefused((error) => ({ error })),
    );
    if (number !== progress.latest) return;
    setState({ ...outcome, isBusy: false });
    if (isFresh && outcome.answer?.legalTable)
      readings.lastLegal.onChange(outcome.answer.legalTable);
  });

  useLayoutEffect(() => {
    if (isLoaded) progress.versions++;
    retry();
    return () => void progress.latest++;
  }, [...inputs, isLoaded]);
  useWindowEvent("online", () => state.error && retry());
  return { ...state, retry };
}
