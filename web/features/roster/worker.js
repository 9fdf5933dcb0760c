/** Reads one file, away from the page, which can then end a reading that takes too long. */

import { readList } from "#model/roster/file.js";

self.onmessage = ({ data }) =>
  readList(data).then((contents) => postMessage(contents), reportError);
