/** What players and members of circles are called. */

import { useRef } from "preact/hooks";
import { MAX_NAME_LENGTH } from "#constants";
import { describeComputer, hasOwnName, t } from "#i18n";
import { distinctName, tidyName } from "#model/names.js";
import { stored } from "#storage";
import { CommitInput, Field, openForm } from "#ui";

/**
 * "Player 3" for the third to come, or the next number that nobody has in any language.
 * @param {string[]} others
 */
export function defaultName(others) {
  const taken = others.map((name) => Number(name.match(/ (\d+)$/)?.[1]));
  let seat = others.length + 1;
  while (taken.includes(seat)) seat++;
  return t("setup.default_name", { seat });
}

/** @param {string[]} [others] who are seated already */
export const ownName = (others = []) =>
  distinctName(stored.name.value || defaultName(others), others);

/** @param {string} name */
export function saveOwnName(name) {
  stored.name.value = tidyName(name);
}

/**
 * A box for a name, which is never left empty.
 * @param {Parameters<typeof CommitInput>[0]} props
 */
export function NameInput({ onCommit, ...props }) {
  const before = useRef(props.value);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onFocus = ({ currentTarget }) => {
    before.current = currentTarget.value;
    currentTarget.select();
  };
  return (
    <CommitInput
      maxlength={MAX_NAME_LENGTH}
      autocomplete="nickname"
      onFocus={onFocus}
      onCommit={(typed) => onCommit(tidyName(typed) || before.current)}
      {...props}
    />
  );
}

/** @param {{others?: string[]}} props */
export const OwnNameField = ({ others }) => (
  <Field label={t("setup.your_name")}>
    <NameInput value={ownName(others)} onType={saveOwnName} onCommit={saveOwnName} />
  </Field>
);

/** @param {import("preact").InputHTMLAttributes} props */
export const NameBox = (props) => (
  <input
    maxlength={MAX_NAME_LENGTH}
    autocomplete="off"
    onFocus={(event) => event.currentTarget.select()}
    {...props}
  />
);

/**
 * For a `Form`, which gives its value as `name`.
 * @param {{label: string, value?: string, autofocus?: boolean}} props
 */
export const NameField = ({ label, value, autofocus }) => (
  <Field label={label}>
    <NameBox name="name" defaultValue={value} required={!value} autofocus={autofocus} />
  </Field>
);

/** @type {(name: string, rename: (name: string) => unknown) => unknown} */
export const openRenaming = (name, rename) =>
  openForm(
    t("menu.rename"),
    { submit: (values) => rename(tidyName(values.name) || name) },
    <NameField label={t("setup.your_name")} value={name} autofocus />,
  );

/** @type {(names: string[], levels: (string | null)[]) => string[]} */
export const shownNames = (names, levels) =>
  names.map((name, seat) => {
    const number = levels.slice(0, seat + 1).filter(Boolean).length;
    return hasOwnName(levels[seat]) ? name : t("seat.computer", { number });
  });

/** @type {(circle: Api.Circle) => number[]} less computers, and names that are deleted or merged */
export const peopleIn = ({ members }) =>
  [...members.keys()].filter((one) => members[one].is_person);

/** @type {(circle: Api.Circle, member: number) => string} */
export function memberName({ members }, member) {
  const { name, level } = members[member];
  if (!level) return name;
  const count = members.slice(0, member + 1).filter((one) => one.level === level).length;
  return count > 1 ? `${describeComputer(level)} ${count}` : describeComputer(level);
}
