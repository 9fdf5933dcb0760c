/** A circle, as the server shows it to a member. */

import { nameOfLevel } from "../../lib/levels.js";
import { t } from "../../lib/text.js";

/** @import { Setup } from "../../setup/choices.js" */
/** @import { Listed } from "../rows.js" */

/**
 * @typedef {object} Circle everyone in it is known by their place in `members`
 * @property {string} id
 * @property {string} name
 * @property {Setup & {hints: boolean}} settings
 * @property {number} you
 * @property {number} organiser
 * @property {boolean} is_last whether nobody else is left in it
 * @property {{name: string, level: string | null, has_device: boolean, is_person: boolean}[]} members
 * @property {{id: string, member: number, code: string, may_grant: boolean, may_decline: boolean}[]} requests
 * @property {{kind: string, member: number, by: number, at: number}[]} news
 * @property {Listed[]} tables
 */

/**
 * @callback Command says whether it was carried out
 * @param {{type: string} & Record<string, unknown>} command
 * @param {Record<string, (details: Record<string, any>) => unknown>} [ifRefused] by code
 * @returns {Promise<boolean>}
 */

/** @type {(circle: Circle) => number[]} less computers, and names that are deleted or joined to another */
export const peopleIn = ({ members }) =>
  [...members.keys()].filter((one) => members[one].is_person);

/** @type {(circle: Circle, member: number) => string} */
export function memberName({ members }, member) {
  const { name, level } = members[member];
  if (!level) return name;
  const count = members.slice(0, member + 1).filter((one) => one.level === level).length;
  const computer = t("history.computer", { level: nameOfLevel(level) });
  return count > 1 ? `${computer} ${count}` : computer;
}
