/** Connections to a table in the worker. */

import { engine } from "./engine.js";

let lastNumber = 0;

/**
 * @param {string} code
 * @param {object} options
 * @param {object} [options.guest] as in `device/guest.py`. Without it, the player is this device.
 * @param {(message: any) => unknown} options.onMessage
 * @param {(refusal: string) => unknown} options.onClose if the worker ends it
 */
export function openConnection(code, { guest, onMessage, onClose }) {
  const number = ++lastNumber;

  /** If the worker stops, the `connect` call fails, so other failures are ignored. */
  const notify = (/** @type {string} */ name, request = {}) =>
    engine.call(name, { number, ...request }).catch(() => {});

  engine.listeners.set(number, onMessage);
  engine.call("connect", { number, code, guest }).catch((error) => {
    if (engine.listeners.delete(number)) onClose(error.code);
  });
  return {
    send: (/** @type {object} */ message) => notify("send", { message }),
    close: () => engine.listeners.delete(number) && notify("disconnect"),
  };
}

/**
 * The page's own. It is open while the page can be seen, so play waits.
 * @type {import("#backend").Backend["connect"]}
 */
export function connectToWorker(code, { onMessage, onConnectionChange, onRefused }) {
  /** @type {ReturnType<typeof openConnection> | undefined} */
  let connection;
  let isConnected = false;

  function connect() {
    connection = openConnection(code, {
      onMessage(message) {
        if (!isConnected && message.type === "state") setConnected(true);
        onMessage(message);
      },
      onClose(refusal) {
        disconnect();
        if (refusal === "restarted") connect();
        else onRefused(refusal);
      },
    });
  }

  function disconnect() {
    connection?.close();
    connection = undefined;
    setConnected(false);
  }

  /** @param {boolean} value */
  function setConnected(value) {
    isConnected = value;
    onConnectionChange(value);
  }

  const update = () => (document.hidden ? disconnect() : connection || connect());
  addEventListener("visibilitychange", update);
  update();
  return {
    send(message) {
      if (isConnected) connection?.send(message);
      return isConnected;
    },
    close() {
      removeEventListener("visibilitychange", update);
      disconnect();
    },
  };
}
