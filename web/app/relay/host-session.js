/** One guest's page, as the host sees it: an encrypted channel, joined to the table in the worker. */

import { DEVICE, MAX_MESSAGE_BYTES, RELAY_VERSION } from "#constants";
import { openConnection } from "../connection.js";
import { unpack } from "./channel.js";

/** @import { Broker } from "./brokers.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Handshakes } from "./handshake.js" */

/**
 * @typedef {object} Options
 * @property {string} code
 * @property {string} topic the guest's
 * @property {boolean} isOwn whether it is another tab of the host's
 * @property {() => string} secret that of the table's present link
 * @property {() => void} onEnter
 * @property {() => void} onClose
 */

const MOST_SILENT_TICKS = 30;

export class HostSession {
  /** @type {Broker | undefined} the one through which the guest was last heard */
  broker;

  #handshake;
  #options;

  /** @type {ReturnType<typeof openConnection> | undefined} */
  #connection;
  /** @type {string | undefined} the secret that let the guest in, if one did */
  #secret;
  #silentTicks = 0;
  /** @type {Set<Broker>} those that have been sent the welcome in this tick */
  #welcomed = new Set();

  /**
   * @param {ReturnType<Handshakes["respond"]>} handshake
   * @param {Options} options
   */
  constructor(handshake, options) {
    this.#handshake = handshake;
    this.#options = options;
    this.guestKey = handshake.guestKey;
  }

  get hasEntered() {
    return Boolean(this.#connection);
  }

  /** @param {Broker} broker that has brought the hello, perhaps not for the first time */
  sendWelcome(broker) {
    if (this.hasEntered || this.#welcomed.has(broker)) return;
    this.#welcomed.add(broker);
    broker.publish(this.#options.topic, this.#handshake.welcome);
  }

  /** @type {(frame: Frame, broker: Broker) => void} */
  receive(frame, broker) {
    const bytes = this.#handshake.channel.decrypt(frame);
    if (!bytes) return;
    [this.broker, this.#silentTicks] = [broker, 0];
    const message = unpack(bytes, MAX_MESSAGE_BYTES);
    if (!message) return this.close("too_large");
    if (message.type === "close") return this.close();
    if (!this.#connection) return this.#enter(message);
    // Python answers nothing while a computer thinks, and the guest would take that for a fault.
    if (message.type === "ping") this.#send({ type: "pong" });
    this.#connection.send(message);
  }

  tick() {
    this.#welcomed.clear();
    if (++this.#silentTicks > MOST_SILENT_TICKS) this.close();
    // They enter again at once, and then stay only if they have a seat.
    else if (this.#secret && this.#secret !== this.#options.secret()) this.close("restarted");
  }

  /** @param {string} [code] what to tell the guest, if anything */
  close(code) {
    if (code) this.#send({ type: "close", code });
    this.#connection?.close();
    this.#options.onClose();
  }

  /** @param {Record<string, unknown>} message a session's first */
  #enter({ version, secret, last_game_kept, last_ended }) {
    if (version !== RELAY_VERSION) return this.close("other_version");
    const { code, isOwn, onEnter } = this.#options;
    const hasLink = secret === this.#options.secret();
    this.#secret = hasLink ? this.#options.secret() : undefined;
    this.#connection = openConnection(code, {
      guest: {
        player: isOwn ? DEVICE : this.guestKey,
        has_link: hasLink,
        last_game_kept,
        last_ended,
      },
      onMessage: (message) => message.type === "pong" || this.#send(message),
      onClose: (refusal) => this.close(refusal),
    });
    onEnter();
  }

  /** @param {Api.HostMessage} message */
  #send(message) {
    this.broker?.publish(this.#options.topic, this.#handshake.channel.encrypt(message));
  }
}
