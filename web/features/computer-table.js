/** The table that "Play the computer" asks for. */

import { stored } from "#storage";
import { ownName } from "./names.jsx";

export const computerTable = () => ({
  name: ownName(),
  computers: stored.opponents.value,
  settings: stored.computerSetup.value,
  start: true,
});
