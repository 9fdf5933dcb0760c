/** Says which names an event would refuse, and offers to mend them. */

import { MAX_NAME_LENGTH } from "#constants";
import { t } from "#i18n";
import { Button } from "#ui";

/** @import { Problem } from "#model/roster/problems.js" */

const MOST_SHOWN = 3;
const MOST_QUOTED = 2 * MAX_NAME_LENGTH;

/** @type {(problem: Problem, names: string[]) => string} */
export function problemText({ kind, place }, names) {
  const letters = [...names[place]];
  const name = letters.slice(0, MOST_QUOTED).join("") + (letters.length > MOST_QUOTED ? "…" : "");
  return t(`roster.problem.${kind}`, { name, most: MAX_NAME_LENGTH });
}

/** @param {{problems: Problem[], names: string[], onChange: (names: string[]) => unknown, onEdit: (place: number) => unknown}} props */
export function Problems({ problems, names, onChange, onEdit }) {
  /** @param {Problem[]} some */
  function mend(some) {
    const mended = new Map(some.map((one) => [one.place, one.mended]));
    onChange(names.map((name, place) => mended.get(place) ?? name));
  }
  const long = problems.filter(({ kind }) => kind === "too_long");
  const twice = problems.filter(({ kind }) => kind === "repeated" || kind === "taken");
  /** @param {Problem[]} some */
  const remove = (some) =>
    onChange(names.filter((_, place) => !some.some((one) => one.place === place)));
  return (
    <ul class="roster-problems">
      {problems.slice(0, MOST_SHOWN).map((problem) => (
        <li>
          <p>{problemText(problem, names)}</p>
          {problem.mended && (
            <Button
              kind="small"
              label={t("roster.rename", { name: problem.mended })}
              onClick={() => mend([problem])}
            />
          )}
          <Button kind="small" label={t("roster.edit")} onClick={() => onEdit(problem.place)} />
          {problem.kind !== "too_long" && (
            <Button kind="small" label={t("roster.remove")} onClick={() => remove([problem])} />
          )}
        </li>
      ))}
      {problems.length > MOST_SHOWN && (
        <li>
          <p>{t("roster.more", { count: problems.length - MOST_SHOWN })}</p>
          {long.length > 0 && (
            <Button kind="small" label={t("roster.shorten_all")} onClick={() => mend(long)} />
          )}
          {twice.length > 0 && (
            <Button kind="small" label={t("roster.remove_all")} onClick={() => remove(twice)} />
          )}
        </li>
      )}
    </ul>
  );
}
