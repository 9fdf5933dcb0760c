/** Finding a name in a list that is too long to look through. */

import { useState } from "preact/hooks";
import { t } from "#i18n";

const LONG_LIST = 24;

const plain = (/** @type {string} */ text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * @param {Api.Event} event
 * @returns {[box: Children, matches: (text: string) => boolean]} a small event has no box
 */
export function useSearch(event) {
  const [typed, setTyped] = useState("");
  const box = (typed || event.standings.length > LONG_LIST) && (
    <input
      type="search"
      value={typed}
      placeholder={t("event.search")}
      aria-label={t("event.search")}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  );
  const wanted = plain(typed);
  return [box, (text) => !wanted || plain(text).includes(wanted)];
}
