/**
 * Each view has an address, but all are one document: a new one could not chime for the timer
 * until it had been tapped.
 */

import { signal } from "@preact/signals";
import { useOnChange, usePopState } from "#hooks";
import { t } from "#i18n";
import { closeDialogs, here, href, IconButton, pushAddress } from "#ui";

const moves = signal(0);

/** @type {(view: string) => string} */
const addressOf = (view) => `/real-tiles${view && `/${view}`}`;

const currentView = () => here().pathname.split("/")[2] ?? "";

/** The view on show. That of the timer and the sheet is "". */
export function useView() {
  usePopState(() => {
    closeDialogs();
    moves.value++;
  });
  useOnChange(() => document.querySelector("h1")?.focus({ preventScroll: true }), [moves.value]);
  return currentView();
}

/** @param {string} view */
export function showView(view) {
  pushAddress(addressOf(view), { from: currentView() });
  moves.value++;
  scrollTo({ top: 0 });
}

/** @param {string} view Back leads there, if that is where the player came from. */
export function returnTo(view) {
  if (history.state?.from === view) history.back();
  else showView(view);
}

/** @param {{view: string, children: Children}} props */
export function ViewLink({ view, children }) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showView(view);
  }
  return (
    <a class="button" href={href(addressOf(view))} onClick={follow}>
      {children}
    </a>
  );
}

/** @param {{to: string}} props */
export const BackButton = ({ to }) => (
  <IconButton icon="back" label={t("real.back")} onClick={() => returnTo(to)} />
);
