/** What follows from the server's `state` message. */

import { CODE_LENGTH } from "#constants";
import { hasOwnName, t } from "#i18n";
import { isApp } from "#ui";

/** @typedef {Api.StateMessage} Room in the waiting room, its `game` is null */
/** @typedef {Room & {game: Api.Game, match: Api.Match}} State */

/**
 * @param {Room} room
 * @returns {room is State}
 */
export const isDealt = (room) => room.game !== null;

/** @type {(code: string) => boolean} in the app, such a table has a longer code */
export const isOnFriendsDevice = (code) => isApp && code.length > CODE_LENGTH;

/** @type {(seat: Api.Seat) => boolean} one that plays on for someone who has left keeps their name */
export const isComputer = ({ level, left }) => Boolean(level) && !left;

/** @type {(room: Room, seat: number) => number} which of the computers a seat is, from 1 */
export const computerNumber = ({ seats }, seat) =>
  seats.slice(0, seat + 1).filter(isComputer).length;

/** @type {(room: Room, seat: number) => string} */
export const nameOf = (room, seat) =>
  isComputer(room.seats[seat]) && !hasOwnName(room.seats[seat].level)
    ? t("seat.computer", { number: computerNumber(room, seat) })
    : room.seats[seat].name;

/** @type {(room: Room, seat: number) => boolean} where people share a device, nobody is "you" */
export const isYou = ({ you }, seat) => you.seats.length === 1 && you.seats[0] === seat;

/** @type {(room: Room, seat: number) => string} for labels, not for sentences */
export const labelOf = (room, seat) => (isYou(room, seat) ? t("seat.you") : nameOf(room, seat));

/** @type {(room: Room) => boolean} */
export const isHost = ({ you, host }) => host !== null && you.seats.includes(host);

/** @type {(room: Room) => boolean} whether this device has a seat, and a person elsewhere has one too */
export const hasCompany = ({ seats, you }) =>
  you.seats.length > 0 && seats.some(({ level }, seat) => !level && !you.seats.includes(seat));

/** @type {(room: Room) => boolean} whether someone at this device is to move */
export const isOurTurn = ({ you, game }) => game !== null && !game.end && you.seat === game.turn;

/** @type {(state: State) => Api.LogEntry[]} the turns since the mover last had one */
export const sinceLastTurn = ({ game, seats }) => game.log.slice(1 - seats.length);

/** @type {(state: State) => boolean} whether someone at this device has won the game */
export const hasWon = ({ game, you }) => you.seats.some((seat) => game.end?.winners.includes(seat));
