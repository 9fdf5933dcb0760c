/** The start of a server's pages. Every address is served `index.html`, which loads this. */

import { pushState, renewSubscription, startSyncing, sync } from "#backend";
import { loadText } from "#i18n";
import { openStore, stored } from "#storage";
import { applySettings, forgiveDrift, guardTaps } from "#ui";
import { showPage } from "./router.jsx";

const TEXT_TIMEOUT_MS = 3000;

/** `boot.js` reloads the page if that is because the server has been upgraded. */
const reportMissing = () => dispatchEvent(new Event("files-missing"));

openStore();
applySettings();
guardTaps();
forgiveDrift();
startSyncing();
sync().then(() => {
  renewSubscription().catch(() => {});
  if (pushState() !== "needs_home_screen") return;
  const manifest = { rel: "manifest", href: new URL("manifest.json", import.meta.url).href };
  document.head.append(Object.assign(document.createElement("link"), manifest));
});

if (stored.unsentResults.value.length)
  import("#features/events/outbox.js").then(({ sendUnsent }) => sendUnsent());

const text = loadText({ isStart: /^\/($|t\/)/.test(location.pathname) });
showPage(text).catch((error) => {
  reportMissing();
  throw error;
});
// The text is tried for until it comes, which after an upgrade it never will.
const waiting = setInterval(reportMissing, TEXT_TIMEOUT_MS);
text.then(() => clearInterval(waiting));
