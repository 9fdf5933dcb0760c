/** The page's side of `service-worker.js`: having the app stored, and moving to a new version. */

import { signal } from "@preact/signals";
import { language, t } from "#i18n";
import { toast } from "#ui";
import { VERSION } from "./version.js";

const RETRY_MS = 10_000;
const TAKEOVER_TIMEOUT_MS = 3000;

/** @typedef {"storing" | "ready" | "failed" | "unavailable"} Offline */

/** Browsers offer it only over HTTPS or on this computer, and not in every private window. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
const firstController = workers?.controller;

/** A page that came from the store is taken to be ready until its files have been counted. */
export const offlineState = signal(/** @type {Offline} */ (firstController ? "ready" : "storing"));

/** The service worker that is known to be of this page's version. */
let ownController = firstController;

/** Whether another version has taken over. On a first visit, this one's own takes over too. */
export async function hasBeenReplaced() {
  const controller = workers?.controller;
  if (!controller || controller === ownController) return false;
  if ((await ask(controller, "version")) !== VERSION) return true;
  ownController = controller;
  return false;
}

export async function keepForOffline() {
  const state = workers ? await store(workers).catch(stateAfter) : "unavailable";
  document.documentElement.dataset.offline = offlineState.value = state;
  if (state === "ready" && !firstController) toast(t("app.offline.ready"));
  if (state === "failed") setTimeout(keepForOffline, RETRY_MS);
}

/** Lets in a new version that is waiting, and looks for another for next time. */
export async function takeNewVersion() {
  if (!workers?.controller) return;
  const registration = await workers.getRegistration();
  if (!registration?.waiting) return void registration?.update().catch(() => {});
  const { waiting } = registration;
  await new Promise((resolve) => {
    workers.addEventListener("controllerchange", resolve, { once: true });
    ask(waiting, "take over").then((isAgreed) => isAgreed || resolve(undefined));
    setTimeout(resolve, TAKEOVER_TIMEOUT_MS);
  });
}

/**
 * @param {ServiceWorkerContainer} workers
 * @returns {Promise<Offline>}
 */
async function store(workers) {
  const registration = (workers.controller && (await workers.getRegistration())) ?? undefined;
  const { active, waiting, installing } =
    registration ?? (await workers.register("service-worker.js"));
  const worker = active ?? waiting ?? installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  // It is asked even if it stored all before, since a browser that is short of room drops caches.
  if (worker?.state !== "activated" || !(await ask(worker, ["store", language()]))) return "failed";
  if (worker === workers.controller && !(await hasBeenReplaced()))
    await ask(worker, ["delete older versions", language()]);
  return "ready";
}

/** @type {(error: Error) => Offline} */
const stateAfter = (error) => (error instanceof DOMException ? "unavailable" : "failed");

/**
 * @param {ServiceWorker} worker
 * @param {"version" | "take over" | ["store" | "delete older versions", string]} request
 * @returns {Promise<boolean | string>}
 */
function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
