/** The server's `state` message, as docs/protocol.md has it, and what follows from it. */

import { t } from "../lib/text.js";
import { LADDER } from "../options.js";

/** @import { Match, Result } from "../lib/score-table.js" */
/** @import { Setup } from "../setup/choices.js" */

/**
 * @typedef {{name: string, level: string | null, suited: boolean, present: boolean, covered: boolean, left: boolean}} Seat
 * @typedef {{id: number, name: string, seat: number | null, granted: boolean, code: string, awaits: number[], ready_in: number}} SeatRequest
 * @typedef {{id: number, kind: string, name: string, yours: boolean}} Notice
 * @typedef {Result & {racks: string[], abandoned: boolean}} End
 * @typedef {(message: {type: string} & Record<string, unknown>) => boolean} Send
 */

/**
 * @typedef {object} LogEntry
 * @property {number} seat
 * @property {"play" | "draw" | "pass"} action
 * @property {string} played
 * @property {number} drawn
 * @property {boolean} timed_out
 * @property {boolean} hinted
 */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {Setup["rules"]} rules
 * @property {{seat: number, tile: string}[][]} pick
 * @property {number} first
 * @property {number} turn
 * @property {number} turns
 * @property {string[]} table
 * @property {number[]} rack_sizes
 * @property {boolean[]} opened
 * @property {number} pool
 * @property {string[] | null} draft
 * @property {number} edit
 * @property {number | null} seconds_left
 * @property {boolean} clock_running
 * @property {boolean} awaits_return
 * @property {number | null} due_in
 * @property {boolean} hinted
 * @property {LogEntry[]} log
 * @property {boolean} void whether it counts for nothing
 * @property {End | null} end
 */

/**
 * @typedef {object} State once a game has been dealt
 * @property {string} code
 * @property {number} version
 * @property {Setup & {hints: boolean, pace: string}} settings
 * @property {Seat[]} seats
 * @property {number | null} host
 * @property {number} watchers
 * @property {boolean} paused
 * @property {"host" | "time_outs" | "deserted" | null} pause
 * @property {SeatRequest[]} requests
 * @property {number} games
 * @property {boolean} hints
 * @property {Match} match
 * @property {Game} game
 * @property {You} you
 */

/**
 * @typedef {object} You
 * @property {number[]} seats
 * @property {number | null} seat
 * @property {string} rack
 * @property {number[]} may_cover
 * @property {number[]} may_ask_for
 * @property {number[]} may_take_back
 * @property {number[]} to_answer
 * @property {number | null} request
 * @property {Notice[]} notices
 */

/** @typedef {Omit<State, "game" | "match">} Room what the waiting room has as well */

/** @type {(seat: Seat) => boolean} one that plays on for someone who has left keeps their name */
export const isComputer = ({ level, left }) => Boolean(level) && !left;

/**
 * Which of the computers a seat is, from 1.
 * @type {(state: Room, seat: number) => number}
 */
export const computerNumber = ({ seats }, seat) =>
  seats.slice(0, seat + 1).filter(isComputer).length;

/** @type {(state: Room, seat: number) => string} a level of the ladder has a name of its own */
export const nameOf = (state, seat) =>
  isComputer(state.seats[seat]) && !LADDER[`${state.seats[seat].level}`]
    ? t("seat.computer", { number: computerNumber(state, seat) })
    : state.seats[seat].name;

/**
 * Whether to call a seat "you". Where people share a device, each goes by name.
 * @type {(state: State, seat: number) => boolean}
 */
export const isYou = ({ you }, seat) => you.seats.length === 1 && you.seats[0] === seat;

/** @type {(state: State, seat: number) => string} for labels, not for sentences */
export const labelOf = (state, seat) => (isYou(state, seat) ? t("seat.you") : nameOf(state, seat));

/** @type {(state: Room) => boolean} */
export const isHost = ({ you, host }) => host !== null && you.seats.includes(host);

/** @type {(state: State) => boolean} whether someone at this device is to move */
export const isOurTurn = ({ you, game }) => !game.end && you.seat === game.turn;

/** @type {(state: State) => LogEntry[]} the turns since the mover last had one */
export const sinceLastTurn = ({ game, seats }) => game.log.slice(1 - seats.length);

/** @type {(seat: Seat) => boolean} */
export const isMissing = (seat) => !seat.present && !seat.covered;
