/** The referee's refusals in the player's language. What to say is `core/advice.py`'s to choose. */

import { RULEBOOK } from "#constants";
import { hasText, rich, t } from "#i18n";
import { countOf } from "#model/tiles.js";
import { Tiles, tileNames } from "#ui";
import { ShortTiles } from "./wording.jsx";

/** @typedef {"draw" | "pass" | undefined} Otherwise what the player can do instead of playing */

/** Refusals that only mean that the player has not finished yet. */
const UNFINISHED = ["invalid_set", "nothing_played", "opening_too_low"];

/**
 * Whether going on cannot help, so that the player is told before pressing Done.
 * @param {Api.Refusal} refusal
 */
export function isUrgent({ reason, advice }) {
  return Boolean(advice[0]?.why) || !UNFINISHED.includes(reason);
}

/**
 * @param {Api.Refusal} refusal
 * @param {Otherwise} [otherwise]
 */
export function describeRefusal({ reason, details, advice: [first] }, otherwise) {
  if (first) return describeAdvice(first);
  if (reason === "opening_too_low") return describeLowOpening(details, otherwise);
  const variants = [details.needed === 2 && "two", otherwise];
  const key = variants.map((variant) => `refusal.${reason}.${variant}`).find(hasText);
  const tiles = `${details.tiles ?? ""}`;
  const params = { ...details, tiles: tileNames(tiles), set: <ShortTiles of={tiles} /> };
  return rich(key ?? `refusal.${reason}`, params);
}

/** @param {Api.Advice} advice */
export function describeAdvice(advice) {
  const Named = advice.named === advice.tiles ? ShortTiles : Tiles;
  const [tiles, named] = [<ShortTiles of={advice.tiles} />, <Named of={advice.named} />];
  const mend = rich(`flaw.${advice.code}`, { tiles, named });
  return advice.why ? [...mend, " ", t(`flaw.why.${advice.why}`)] : mend;
}

/** @param {Api.Refusal["details"]} details of a low opening, which moving a joker may make enough */
export const jokerMoveIn = (details) => ["after", "before", "best"].find((name) => name in details);

/** @type {(details: Api.Refusal["details"], otherwise: Otherwise) => string} */
function describeLowOpening(details, otherwise) {
  const isUsual = details.needed === RULEBOOK.opening_points;
  const fault = isUsual ? "refusal.opening_too_low" : "refusal.opening_too_low.house_rule";
  const mend = jokerMoveIn(details) ?? details.rule ?? otherwise ?? "more";
  return `${t(fault, details)} ${t(`refusal.opening_too_low.${mend}`, details)}`;
}

/**
 * The labels for the sets at fault, by their places. A set with none shows its plain flaw.
 * @param {Api.Refusal} refusal
 * @param {string[]} table the table that was refused
 * @returns {{place: number, label: string}[]}
 */
export function labelsOf({ reason, sets, advice }, table) {
  const labels = advice.length
    ? advice.flatMap((one) =>
        one.sets.map((place) => ({ place, label: labelOf(one, table[place]) })),
      )
    : sets.map((place) => ({ place, label: textIfAny(`refusal.${reason}.label`) }));
  return labels.filter(({ label }) => label);
}

/**
 * @param {Api.Advice} advice
 * @param {string} [set]
 */
function labelOf({ code, named, why }, set = "") {
  if (why && countOf(set) === 1) return t("flaw.put_back.label");
  if (why) return t("refusal.table_used_before_opening.label");
  const naming = countOf(named) === 1 && textIfAny(`flaw.${code}.naming`, tileNames(named));
  return naming || textIfAny(`flaw.${code}.label`);
}

/**
 * @param {string} key
 * @param {string} [tile]
 */
function textIfAny(key, tile = "") {
  return hasText(key) ? t(key, { tile }) : "";
}
