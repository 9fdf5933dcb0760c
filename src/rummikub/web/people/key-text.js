/** Finding a player's key in whatever was typed or pasted: the key, its link, or a message. */

/** The letters of `people/keys.py`, in six groups of four. */
const KEY = /\b(?:[b-df-hj-np-tv-xz]{4}[^a-z0-9]{0,3}){5}[b-df-hj-np-tv-xz]{4}\b/i;

/** @param {string} typed */
export function findKey(typed) {
  const text = typed.normalize("NFKC");
  // A link's own address may end in consonants too.
  const groups = (text.split("key=").at(-1) ?? "").match(KEY)?.[0].match(/[a-z]{4}/gi);
  return groups?.join("-").toUpperCase() ?? null;
}
