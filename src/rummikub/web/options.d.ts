/** The types of `options.js`, which Python writes from its own definitions: see `page_options.py`. */

export interface Option {
  default: number | string | null;
  /** Whether it may be null. */
  optional: boolean;
  /** The values of an option that is a word. Any other is a whole number from `least` to `most`. */
  words?: string[];
  least: number;
  most: number;
}

export const RULE_OPTIONS: Record<string, Option>;
/** Each level's name, the lowest first. */
export const LADDER: Record<string, string>;
export const FIRST_LEVEL: string;
export const SUITED: string;
export const PUZZLE_PATTERNS: string[];
export const ROUNDS_UNDER_WAY: number;
export const MOST_SEATS: number;
export const MOST_ROUNDS: number;
export const DAYS_PER_TURN: (number | "unlimited")[];
export const REACTIONS: string[];
