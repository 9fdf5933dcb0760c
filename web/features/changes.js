/** Keeps a page up to date, with no polling. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BackendError, connectToServer } from "#backend";
import { useLatest, useRefresh } from "#hooks";
import { WRITES_CHANNEL } from "#model/channels.js";
import { Refresher } from "#model/refresher.js";
import { isApp } from "#ui";

/** The errors that may pass by themselves. No message comes to say that they have. */
export const TRANSIENT = [
  "offline",
  "unknown",
  "too_fast",
  "busy",
  "not_saved",
  "restarted",
  "storage_failed",
];

/**
 * Calls `onChange` when the topic has changed, or may have: on connecting, and as `useRefresh` does.
 * If it gives a transient error, as the `reload` of `useRequest` does, it is called again later.
 * @param {string | null} topic such as `circle-ID`. With none, it is never called.
 * @param {() => unknown} onChange
 * @returns {boolean} false while the connection is lost, and so the page may be out of date
 */
export function useChanges(topic, onChange) {
  const [isConnected, setConnected] = useState(true);
  const refresher = useRef(/** @type {Refresher | undefined} */ (undefined));
  const refresh = useLatest(async () => {
    const outcome = await onChange();
    return outcome instanceof BackendError && TRANSIENT.includes(outcome.code);
  });
  useRefresh(() => refresher.current?.request());
  useLayoutEffect(() => {
    if (!topic) return;
    const own = new Refresher(refresh);
    refresher.current = own;
    const subscription = isApp ? watchDevice(own) : watchServer(own, topic, setConnected);
    return () => {
      own.stop();
      subscription.close();
      setConnected(true);
    };
  }, [topic]);
  return isConnected;
}

/** @type {(refresher: Refresher, topic: string, onConnectionChange: (is: boolean) => void) => {close(): void}} */
const watchServer = (refresher, topic, onConnectionChange) =>
  connectToServer(`changes/${encodeURIComponent(topic)}`, {
    onMessage: ({ type }) => type === "pong" || refresher.request(),
    onConnectionChange,
    onRefused: () => onConnectionChange(false),
  });

/** @param {Refresher} refresher */
function watchDevice(refresher) {
  const channel = new BroadcastChannel(WRITES_CHANNEL);
  channel.onmessage = () => refresher.request();
  return channel;
}
