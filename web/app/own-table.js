/**
 * The connection to a table on this device. If friends have been invited to it, the page is also
 * their host, for as long as it can be seen. A second such page joins the first, as guests do.
 */

import { readInvitation } from "#model/invitation.js";
import { stored } from "#storage";
import { engine } from "./engine.js";
import { connectWithPreview } from "./previews.js";

/** @import { Backend, Listener } from "#backend" */
/** @import { Invitation } from "#model/invitation.js" */
/** @typedef {typeof import("./relay/index.js")} Relay */

const PING_SECONDS = 1;

/** @type {Backend["connect"]} */
export const connectToOwnTable = (code, listener) => new OwnTable(code, listener);

class OwnTable {
  #code;
  #listener;
  #connection;
  #isThroughOtherTab = false;
  #closed = new AbortController();

  /** @type {AbortController | undefined} while this page hosts, or waits its turn to */
  #hosting;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    this.#connection = connectWithPreview(code, listener);
    const update = () => this.#update();
    addEventListener("visibilitychange", update, this.#closed);
    this.#closed.signal.onabort = stored.hostedTables.subscribe(update);
  }

  /** @param {Api.Message} message */
  send(message) {
    return this.#connection.send(message);
  }

  close() {
    this.#closed.abort();
    this.#update();
    this.#connection.close?.();
  }

  #update() {
    const isOpen = !this.#closed.signal.aborted && !document.hidden;
    if (!isOpen || !stored.hostedTables.get(this.#code)) {
      this.#hosting?.abort();
      this.#hosting = undefined;
    } else if (!this.#hosting) {
      this.#hosting = new AbortController();
      const { signal } = this.#hosting;
      import("./relay/index.js").then(
        (relay) => this.#hostInTurn(relay, signal),
        () => this.#listener.onTrouble?.("no_relay"),
      );
    }
  }

  /**
   * Two workers must not run one table, since each would think the other's players absent.
   * @type {(relay: Relay, signal: AbortSignal) => Promise<void>}
   */
  async #hostInTurn(relay, signal) {
    const [name, host] = [`rummikub host ${this.#code}`, () => this.#host(relay, signal)];
    if (!navigator.locks) return host();
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && host());
    if (signal.aborted) return;
    this.#joinOtherTab(relay);
    await navigator.locks.request(name, { signal }, host).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  /** @type {(relay: Relay, signal: AbortSignal) => Promise<void>} until the signal aborts */
  async #host({ Host, TroubleReporter }, signal) {
    if (signal.aborted) return;
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    if (this.#isThroughOtherTab) this.#replace(connectWithPreview, false);
    await Promise.race([engine.started, aborted]);
    if (signal.aborted) return;
    let isReachable = false;
    const reporter = new TroubleReporter(this.#listener, () =>
      isReachable ? undefined : "no_relay",
    );
    const host = new Host(this.#code, (value) => {
      isReachable = value;
      reporter.update();
    });
    reporter.update();
    // If the phone freezes, the table sees that these have stopped, and gives the time back.
    const ping = () => engine.isReady.value && this.send({ type: "ping", next_in: PING_SECONDS });
    const timer = setInterval(ping, PING_SECONDS * 1000);
    await aborted;
    clearInterval(timer);
    host.close();
    reporter.close();
  }

  /** @param {Relay} relay */
  #joinOtherTab({ connectToHost }) {
    if (this.#isThroughOtherTab) return;
    const { token, secretKey } = /** @type {HostedTable} */ (stored.hostedTables.get(this.#code));
    const invitation = /** @type {Invitation} */ (readInvitation(token));
    const visit = { invitation, secretKey, code: this.#code, keep() {} };
    this.#replace((_, listener) => connectToHost(visit, listener), true);
  }

  /** @type {(connect: Backend["connect"], isThroughOtherTab: boolean) => void} */
  #replace(connect, isThroughOtherTab) {
    this.#connection.close?.();
    this.#listener.onConnectionChange(false);
    this.#connection = connect(this.#code, this.#listener);
    this.#isThroughOtherTab = isThroughOtherTab;
  }
}
