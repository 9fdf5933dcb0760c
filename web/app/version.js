/** The version of the app that is running: the name of the folder that its files are in. */

export const VERSION = /game-[0-9a-f]{12}/.exec(import.meta.url)?.[0];
