/** The app's start. It shows a server's pages in one document, so that its worker lives on. */

import { render } from "preact";
import { replaceBackend } from "#backend";
import { loadText, t } from "#i18n";
import { findInvitation } from "#model/invitation.js";
import { openStore } from "#storage";
import { applySettings, forgiveDrift, guardTaps, here, toast } from "#ui";
import { hidePage, showPage } from "../router.jsx";
import { abandonCalls, workerBackend } from "./backend.js";
import { EngineBanner } from "./banner.jsx";
import { engine } from "./engine.js";
import { AppFooter } from "./footer.jsx";
import { keepNextTableDealt } from "./next-table.js";
import { hasBeenReplaced, keepForOffline, takeNewVersion } from "./offline.js";
import { keepWaitingGames } from "./received-games.js";
import { restoreScrolling, watchScrolling } from "./scrolling.js";

/** A browser does not try a module again once it has failed to load, until the next reload. */
let hasPageFailed = false;

async function navigate() {
  hidePage();
  abandonCalls();
  // Nobody is in the middle of anything on their way to the home page.
  if (here().pathname === "/") await takeNewVersion();
  if (hasPageFailed || (await hasBeenReplaced())) return location.reload();
  // A guest joins without Python, so its download must not hold up the relay's.
  if (findInvitation(location.hash)) import("./relay/index.js").finally(() => engine.start());
  else engine.start();
  await showPage(text, { footer: <AppFooter /> }).catch((error) => {
    hasPageFailed = true;
    throw error;
  });
  restoreScrolling();
}

openStore();
replaceBackend(workerBackend);
applySettings();
guardTaps();
forgiveDrift();
watchScrolling();
keepWaitingGames();
const text = loadText();
addEventListener("hashchange", navigate);
addEventListener("online", () => engine.trouble.value === "download" && engine.start());
navigate();
text.then(async () => {
  render(<EngineBanner />, document.body.appendChild(document.createElement("aside")));
  await engine.started;
  keepNextTableDealt();
  if (!engine.canStore.value) toast(t("app.cannot_store"));
  // The engine's files are in the browser's cache by now, and so are fetched only once.
  keepForOffline();
});
