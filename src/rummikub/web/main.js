/** A server answers every address with the one shell, and this shows the page in it. */

import { applyAppearance } from "./lib/settings.js";
import { guardTaps } from "./lib/taps.js";
import { loadText } from "./lib/text.js";
import { keepFollowing } from "./people/following.js";
import { renewSubscription } from "./people/push.js";
import { showPage } from "./show-page.js";

const TEXT_PATIENCE_MS = 3000;

/** `boot.js` reloads the page if that is because the server has been upgraded. */
const reportMissing = () => dispatchEvent(new Event("files-missing"));

applyAppearance();
guardTaps();
keepFollowing();
renewSubscription().catch(() => {});

const text = loadText();
showPage(text).catch((error) => {
  reportMissing();
  throw error;
});
// The text is tried for until it comes, which after an upgrade it never will.
const waiting = setInterval(reportMissing, TEXT_PATIENCE_MS);
text.then(() => clearInterval(waiting));
