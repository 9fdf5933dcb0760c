/** What a link to a table on a phone holds after `/t/`, where a server's has only the code. */

import { CODE_LENGTH, CODE_LETTERS } from "#constants";

/**
 * @typedef {object} Invitation
 * @property {string} hostKey the host's public key
 * @property {string} secret which lets a newcomer in
 * @property {string} code the table's, on the host's device
 */

/** The code is last, since some messaging apps take a final `-` or `_` for punctuation. */
const TOKEN = `([\\w-]{43})([\\w-]{22})([${CODE_LETTERS}]{${CODE_LENGTH}})`;

/** @param {Invitation} invitation */
export const writeInvitation = ({ hostKey, secret, code }) => hostKey + secret + code;

/** @type {(token: string) => Invitation | undefined} */
export function readInvitation(token) {
  const [, hostKey, secret, code] = token.match(`^${TOKEN}`) ?? [];
  return code ? { hostKey, secret, code } : undefined;
}

/** @type {(typed: string) => string | undefined} the token in a link or a message, if there is one */
export function findInvitation(typed) {
  // Mail breaks long lines, and some apps escape the `#`.
  const text = typed.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  return text.match(`(?:/t/|^)(${TOKEN})`)?.[1];
}
