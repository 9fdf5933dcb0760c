/** Turning notifications on and off, on this device. */

import { attempt } from "../backend/attempt.js";
import { meApi } from "../backend/people.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { remembered } from "../lib/memory.js";
import { language, t } from "../lib/text.js";
import { exchange, offers } from "./following.js";

/** @typedef {"unavailable" | "needs_home_screen" | "blocked" | "off" | "on"} PushState */

const isWanted = remembered("push-wanted", false);

const pushOffer = async () => (await offers())?.push;

/** A push service or the browser can end a subscription, and the language can change. */
export async function renewSubscription() {
  const offer = await pushOffer();
  if (offer?.language) isWanted.set(true);
  if (!offer || !isWanted.get() || window.Notification?.permission !== "granted") return;
  const held = await (
    await navigator.serviceWorker.getRegistration()
  )?.pushManager.getSubscription();
  if (held?.endpoint !== offer.endpoint || offer.language !== language())
    await subscribe(offer.key);
}

/** @returns {Promise<PushState>} */
export async function pushState() {
  const offer = await pushOffer();
  if (!offer || !isSecureContext) return "unavailable";
  if (!("PushManager" in window)) {
    // iOS has it only on the home screen, and only for a page with a manifest.
    if (!("standalone" in navigator)) return "unavailable";
    const href = new URL("manifest.json", import.meta.url).href;
    document.head.append(h("link", { rel: "manifest", href }));
    return "needs_home_screen";
  }
  if (Notification.permission === "denied") return "blocked";
  return (offer.language || isWanted.get()) && Notification.permission === "granted" ? "on" : "off";
}

/** Call it straight from a tap, or the browser will not ask. */
export async function turnPushOn() {
  const [permission, offer] = await Promise.all([Notification.requestPermission(), pushOffer()]);
  if (permission !== "granted" || !offer) return toast(t("push.blocked"));
  await subscribe(offer.key).then(
    () => toast(t("push.turned_on")),
    () => toast(t("push.failed")),
  );
}

export async function turnPushOff() {
  if (await attempt(meApi.unsubscribe())) isWanted.set(false);
  await exchange();
}

/** @param {string} applicationServerKey */
async function subscribe(applicationServerKey) {
  await navigator.serviceWorker.register("/push-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that the service has dropped, or that was made for another key, would be handed back.
  await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint, keys } = made.toJSON();
  await meApi.subscribe({ endpoint, ...keys, language: language() });
  isWanted.set(true);
  await exchange();
}
