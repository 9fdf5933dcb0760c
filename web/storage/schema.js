/** All that the browser stores. A change to a key's name or shape needs a step in migrations.js. */

import { RULEBOOK, SUITED } from "#constants";
import { BLANK, mergeHistories } from "#model/entry/history.js";
import { mergeSheets } from "#model/sheet.js";
import { Stored, StoredMap, union } from "./store.js";

/** @import { SavedRack } from "#model/turn/board-state.js" */
/** @import { EditorHistory } from "#model/entry/history.js" */
/** @import { SavedSnapshots } from "#model/layout/saved-layouts.js" */
/** @import { Order } from "#model/turn/rack.js" */
/** @import { SavedHistory } from "#model/turn/saved-draft.js" */
/** @import { Drafts, Sheet } from "#model/sheet.js" */

const sync = true;

/** @type {<T>(ours: T) => T} */
const keepOurs = (ours) => ours;

/** @param {[string, JoinedTable][]} tables */
const withSeat = (tables) => tables.filter(([, { listed }]) => listed?.is_seated);

export const version = new Stored("version", 1, { merge: keepOurs });

// Settings

export const name = new Stored("name", "", { sync });
/** Whether strangers see it, rather than a generated one. */
export const showsName = new Stored("shows-name", false, { sync });
export const language = new Stored("language", "", { sync });
export const theme = new Stored("theme", "auto", { sync });
export const look = new Stored("look", /** @type {"classic" | "large" | "wooden" | ""} */ (""), {
  sync,
});
/** From before there were looks. It decides until one is chosen. */
export const largeNumbers = new Stored("large-numbers", false, { sync });
export const sound = new Stored("sound", true, { sync });
export const vibration = new Stored("vibration", true);
/** Large print and taps alone. It is for the one device, since screens differ. */
export const easy = new Stored("easy", false);
export const reactionsMuted = new Stored("muted", false, { sync });
export const pace = new Stored("pace", /** @type {Api.Settings["pace"] | ""} */ (""), { sync });
export const ledgerSpan = new Stored("ledger-span", "all");
/** @type {StoredMap<boolean>} */
export const homeGroupsOpen = new StoredMap("home-groups", Infinity, { transient: true });

// Setting a game up

export const opponents = new Stored("opponents", [SUITED, SUITED], { sync });
/** @type {Stored<Setup>} */
export const friendsSetup = new Stored("friends-setup", {}, { sync });
export const computerSetup = new Stored(
  "computer-setup",
  /** @type {Setup} */ ({ rounds: null, rules: { ...RULEBOOK, turn_seconds: null } }),
  { sync },
);
/** @type {Stored<[name: string, differences: HouseRules][]>} */
export const savedRules = new Stored("saved-rules", [], { sync, merge: union });

// Boards

/** @type {StoredMap<SavedRack>} */
export const racks = new StoredMap("racks");
/** @type {StoredMap<SavedSnapshots>} */
export const layouts = new StoredMap("layouts");
/** @type {StoredMap<SavedHistory>} for each seat of a game */
export const turnDrafts = new StoredMap("turns");
/** @type {StoredMap<import("#model/turn/plan.js").Plan>} for each seat of a game */
export const plans = new StoredMap("plans");
export const rackOrder = new Stored("rack-order", /** @type {Order} */ ("runs"), { sync });
/** @type {StoredMap<SavedHistory>} for each puzzle or other position tried */
export const exerciseDrafts = new StoredMap("attempts", 60);
/** @type {StoredMap<true>} the tables at which people have shared this device */
export const sharedTables = new StoredMap("shared");
export const editor = new Stored(
  "position",
  /** @type {EditorHistory} */ ({ past: [], now: BLANK, future: [] }),
  { merge: mergeHistories },
);

// Puzzles, the lesson and review

/** @type {Stored<number[]>} */
export const puzzlesSolved = new Stored("puzzles-solved", [], { sync, merge: union });
/** @type {Stored<string[]>} the days whose puzzle was solved on the day */
export const dailySolved = new Stored("daily-solved", [], { sync, merge: union });
/** @type {Stored<{number: number, solved: boolean}[]>} */
export const puzzleResults = new Stored("puzzle-results", [], { sync, merge: keepOurs });
/** @type {StoredMap<true>} the puzzles whose present attempt has had the answer shown */
export const answersShown = new StoredMap("answered");
/** @type {Stored<string[]>} the player's own missed wins that they have since solved */
export const winsFound = new Stored("wins-found", [], { sync, merge: union });
/**
 * @typedef {{code: string, number: number, turn: number}} TurnId
 * @typedef {TurnId & {table: string[], rack: string, opened: boolean, rules: HouseRules, broken: number, mayBreakFewer?: boolean}} MissedWin
 * @type {StoredMap<{misses: (TurnId & {pattern: string})[], wins: MissedWin[]}>} a cache, by game
 */
export const reviewedGames = new StoredMap("lessons", 20);
/** @type {StoredMap<number | null>} by game, and null if no choice mattered */
export const accuracies = new StoredMap("accuracies", 200, { sync, merge: union });
/** @type {StoredMap<{name: string, bytes: string}>} the game files last opened, with a character for each byte */
export const reviewFiles = new StoredMap("review-files", 3, { transient: true });
export const lessonStep = new Stored("lesson-step", 0, { merge: keepOurs });
export const lessonDone = new Stored("lesson-done", false, { sync });
/**
 * From version 1. It is moved when that puzzle is opened, since only then is its position known.
 * @type {Stored<{number: number, table: string[], wasShown: boolean} | null>}
 */
export const oldPuzzleAttempt = new Stored("puzzle-attempt", null, { merge: keepOurs });

// Score sheets. The drafts and the timer are by the sheet's id, or by "" while there is no sheet.

/** @type {StoredMap<Drafts>} */
export const sheetDrafts = new StoredMap("sheet-forms");
/** @type {StoredMap<{seat: number, deadline: number | null, left: number | null}>} */
export const sheetTimers = new StoredMap("sheet-timers");
/** The first is on show. */
export const sheets = new Stored("sheets", /** @type {Sheet[]} */ ([]), {
  sync,
  merge: (ours, theirs) => mergeSheets(ours, theirs, ({ id }) => sheetDrafts.get(id)?.forms.next),
});

// Questions about real tiles. The tiles themselves are kept with their photos, in IndexedDB.

const transient = true;

export const hasOpened = new Stored("has-opened", true, { transient });
/** Whether the player has gone back to the menu since giving a rack. */
export const isRackHidden = new Stored("is-rack-hidden", false, { transient });
/** @type {StoredMap<boolean>} for the last move that was judged */
export const moverHadOpened = new StoredMap("mover-had-opened", 1, { transient });
/** @type {StoredMap<number>} the step on show, for the last table that was put back */
export const putBackSteps = new StoredMap("put-back-steps", 1, { transient });
/** Whether the mess has been put back to the earlier table that is given. */
export const isPutBack = new Stored("is-put-back", false, { transient });
/** @type {Stored<{problem: {table: string[], rack: string, opened: boolean, rules: HouseRules}, first: "hint" | "best"} | null>} */
export const realTilesBoard = new Stored("real-tiles-board", null, { transient });

// Events. A game's key is from `placeKey`.

/** @type {Stored<EventDraft>} the form that sets one up */
export const newEvent = new Stored("new-event", {}, { transient });
/** @type {StoredMap<import("#model/event.js").ResultDraft>} by game */
export const resultDrafts = new StoredMap("result-drafts", 24, { transient });
/** @type {Stored<{address: string, place: import("#model/event.js").Place} | null>} whose form is open, and on which page */
export const openResult = new Stored("open-result", null, { transient });
/** @type {StoredMap<{entry: import("#model/event.js").Entry, refusal?: {code: string, details: object}}>} by game */
export const unsentResults = new StoredMap("unsent-results", Infinity, { transient });

// What the player has been told

/** @type {StoredMap<number>} by table, the id of the last notice read */
export const noticesRead = new StoredMap("notices-read");
/** @type {Stored<string[]>} */
export const homeNotesClosed = new Stored("home-notes", []);
export const lastSuitedLevel = new Stored("level-met", "");
/** @type {Stored<{level: string, rating?: number} | null>} a cache, for a player who has ended a game */
export const lastRating = new Stored("rating", null, { merge: keepOurs });
export const pushOffered = new Stored("push-offered", false);
export const screenLockAdvised = new Stored("auto-lock-advised", false);

// On a server

/** The player's key, on a device that has made or used it. The server stores only its hash. */
export const playerKey = new Stored("key", "");
export const pushWanted = new Stored("push-wanted", false);
/** @type {Stored<Record<string, unknown>>} the synced values, as the server last gave them */
export const lastSynced = new Stored("agreed", {});

// In the app

/** @type {Stored<string[]>} the rows taken off its lists: a game, or a table until its next game */
export const droppedRows = new Stored("dropped", [], { merge: union });
/** @type {Stored<{basis: string, write: string} | null>} the game that has been dealt ahead */
export const nextTable = new Stored("next-table", null, { transient: true });

// Between phones. No table is ever dropped, since its key is what holds the seat.

/** The secret key for new tables. Each keeps a copy, so a backup can bring another device's. */
export const deviceKey = new Stored("device-key", "", { merge: keepOurs });
/** @type {StoredMap<HostedTable>} */
export const hostedTables = new StoredMap("hosted", Infinity);
/** @type {StoredMap<JoinedTable>} where both have a key to a table, the one with a seat is kept */
export const joinedTables = new StoredMap("joined", Infinity, {
  merge: (ours, theirs) => union(union(withSeat(ours), withSeat(theirs)), union(ours, theirs)),
});
/** @type {StoredMap<ReceivedGame>} until Python has them */
export const receivedGames = new StoredMap("received-games", 24, { transient: true });
