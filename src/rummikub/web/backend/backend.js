/** What the pages ask of Python, wherever that runs. What only a server has is in `people.js`. */

import { server } from "./server.js";

/** @import { Refusal } from "../board/refusals.js" */
/** @import { Play, Step } from "../board/wording.js" */
/** @import { Index, Puzzle } from "../coach/puzzles/progress.js" */
/** @import { Review } from "../coach/review/model.js" */
/** @import { Verdict } from "../coach/review/verdicts.js" */
/** @import { Progress } from "../game/progress.js" */
/** @import { Match } from "../lib/score-table.js" */
/** @import { Hosting } from "../setup/access.js" */
/** @import { Invitation } from "../setup/invitation.js" */
/** @import { Home } from "../setup/your-games.js" */
/** @import { Career } from "../pages/history.js" */
/** @import { EndedGame } from "../people/ended-games.js" */

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} heard any message of docs/protocol.md
 * @property {(connected: boolean) => void} changed
 * @property {(code: string) => void} shutOut with the code of a refusal that will not pass
 */

/**
 * @typedef {object} Line
 * @property {(message: object) => boolean} send says whether it could
 * @property {(closely: boolean) => void} [watch] has a line that can die checked every few seconds
 */

/** @typedef {{rack?: string, table?: string | string[], opened?: boolean, rules?: object}} Board */

/** @typedef {{table: string[], rules: Record<string, any>, text: string}} Read `text` is all of it */

/**
 * A promise that fails does so with a `BackendError`.
 * @typedef {object} Backend
 * @property {(wanted: object) => Promise<{code: string}>} makeTable
 * @property {() => Promise<Home>} home
 * @property {(code: string) => Promise<EndedGame[]>} tableGames
 * @property {(before: number | null) => Promise<{games: EndedGame[], next: number | null}>} history
 * @property {(row: {code: string, number?: number, dropped: boolean}) => Promise<unknown>} drop
 * @property {() => Promise<Career>} career
 * @property {() => Promise<Progress>} rating
 * @property {(code: string, listener: Listener) => Line} connect
 * @property {(code: string) => Promise<Invitation>} invitation
 * @property {Hosting} [hosting] only a server has it
 * @property {(code: string, game: number | string) => Promise<Blob>} record of an ended game
 * @property {(code: string, game: number) => Promise<string>} recordLink to download the same
 * @property {(record: Blob) => Promise<Review>} review
 * @property {(record: Blob, seat: number, start: number) => Promise<{verdicts: Verdict[], count: number}>} verdicts
 * @property {(board: Board & {text?: string}) => Promise<Required<Board> & Read>} readBoard
 * @property {(attempt: Board & {after: string[]}) => Promise<{refusal: Refusal | null}>} check
 * @property {(wanted: Board & {objective: string}) => Promise<{play: Play | null}>} solve
 * @property {(wanted: Board & {biggest: boolean}) => Promise<{play: Play | null}>} hint
 * @property {(wanted: {tables: string[][], rules?: object}) => Promise<{turns: Step[][]}>} steps
 * @property {(day: string) => Promise<Index>} listPuzzles
 * @property {(number: number) => Promise<Puzzle>} puzzle
 * @property {(puzzler: object) => Promise<{number: number}>} suitedPuzzle
 * @property {(sheet: object) => Promise<Match>} tally
 */

/** @type {Backend} */
export let backend = server;

/** @param {Backend} other the app's, which a server's pages need not fetch */
export function replaceBackend(other) {
  backend = other;
}
