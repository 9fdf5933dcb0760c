/** The guest's side of the relay: a connection to a table on a friend's device. */

import { ReconnectingSocket } from "#backend";
import { RELAY_VERSION } from "#constants";
import { stored } from "#storage";
import { Brokers } from "./brokers.js";
import { DATA, guestTopic, hostTopic, newInbox, newSessionId, WELCOME } from "./frames.js";
import { Handshakes } from "./handshake.js";
import { readHostMessage } from "./host-messages.js";
import { keyPairOf } from "./keys.js";
import { TroubleReporter } from "./trouble.js";

/** @import { Connection, Listener, TransportListener } from "#backend" */
/** @import { Invitation } from "#model/invitation.js" */
/** @import { Broker } from "./brokers.js" */
/** @import { Channel } from "./channel.js" */
/** @import { Frame } from "./frames.js" */

/**
 * @typedef {object} Visit
 * @property {Invitation} invitation
 * @property {string} secretKey this device's
 * @property {string} code the table's, as this device knows it
 * @property {(message: Api.ListedMessage | Api.EndedGameMessage) => void} keep
 */

const HELLO_EVERY_MS = 2000;
/** A phone can vanish without closing anything, so it is checked more often than a server is. */
const TIMING = { heartbeatMs: 4000, timeoutMs: 4000, slowestRetryMs: 500 };

/** @type {(visit: Visit, listener: Listener) => Connection} */
export function connectToHost(visit, listener) {
  const [inbox, topic] = [newInbox(), hostTopic(visit.invitation)];
  const handshakes = new Handshakes(visit.invitation, keyPairOf(visit.secretKey));
  let isConnected = false;
  /** @type {GuestSession} */
  let session;

  const reporter = new TroubleReporter(listener, () => {
    if (isConnected) return undefined;
    return brokers.isConnected ? "host_away" : "no_relay";
  });
  const brokers = new Brokers(guestTopic(topic, inbox), {
    onFrame: (frame, broker) => session.receive(frame, broker),
    onChange(broker) {
      session.onBrokerChange(broker);
      reporter.update();
    },
  });
  const open = (/** @type {TransportListener} */ events) => {
    session = new GuestSession(newSessionId(inbox), { visit, topic, handshakes, brokers }, events);
    return session;
  };
  const socket = new ReconnectingSocket(
    open,
    {
      ...listener,
      onConnectionChange(value) {
        if (isConnected && !value) brokers.probe();
        isConnected = value;
        listener.onConnectionChange(value);
        reporter.update({ isCertain: session.isHostAway });
      },
      onRefused(code) {
        close();
        listener.onRefused(code);
      },
    },
    TIMING,
  );
  const sayGoodbye = () => session.end();
  function close() {
    removeEventListener("pagehide", sayGoodbye);
    socket.close();
    brokers.close();
    reporter.close();
  }
  addEventListener("pagehide", sayGoodbye);
  reporter.update();
  return { send: (message) => socket.send(message), watch: (is) => socket.watch(is), close };
}

/** One handshake, and the messages that follow it. It is to the relay what a socket is to a server. */
class GuestSession {
  /** Whether the host has said that they are leaving. */
  isHostAway = false;

  #id;
  #context;
  #events;
  #handshake;
  #timer = setInterval(() => this.#sendHello(), HELLO_EVERY_MS);
  #isClosed = false;

  /** @type {Channel | undefined} */
  #channel;
  /** @type {Broker | undefined} the one that was first to bring the welcome */
  #broker;

  /**
   * @param {string} id
   * @param {{visit: Visit, topic: string, handshakes: Handshakes, brokers: Brokers}} context
   * @param {TransportListener} events
   */
  constructor(id, context, events) {
    this.#id = id;
    this.#context = context;
    this.#events = events;
    this.#handshake = context.handshakes.initiate(id);
    this.#sendHello();
  }

  /** @param {object} message */
  send(message) {
    if (this.#channel) this.#broker?.publish(this.#context.topic, this.#channel.encrypt(message));
    return Boolean(this.#channel);
  }

  close() {
    if (!this.#isClosed) this.send({ type: "close" });
    this.#isClosed = true;
    clearInterval(this.#timer);
  }

  /** @param {string} [code] Has the socket close this session, and start another if that is any use. */
  end(code) {
    if (!this.#isClosed) this.#events.onClose(code);
  }

  /** @param {Broker} broker */
  onBrokerChange(broker) {
    if (broker === this.#broker) this.end();
    else if (!this.#channel && !this.#isClosed)
      broker.publish(this.#context.topic, this.#handshake.hello);
  }

  /** @type {(frame: Frame, broker: Broker) => void} */
  receive(frame, broker) {
    if (frame.id !== this.#id || this.#isClosed) return;
    if (frame.kind === WELCOME && !this.#channel) return this.#onWelcome(frame, broker);
    const bytes = frame.kind === DATA && this.#channel?.decrypt(frame);
    const message = bytes && readHostMessage(bytes);
    if (message) this.#onMessage(message);
  }

  #sendHello() {
    this.#context.brokers.publish(this.#context.topic, this.#handshake.hello);
  }

  /** @type {(frame: Frame, broker: Broker) => void} */
  #onWelcome(frame, broker) {
    const { visit, handshakes } = this.#context;
    if (!handshakes.hasValidTag(frame)) return;
    try {
      this.#channel = this.#handshake.finish(frame);
    } catch {
      return this.end();
    }
    clearInterval(this.#timer);
    this.#broker = broker;
    const { secret } = visit.invitation;
    const { lastGameKept = 0, lastEnded = 0 } = stored.joinedTables.get(visit.code) ?? {};
    this.send({
      version: RELAY_VERSION,
      secret,
      last_game_kept: lastGameKept,
      last_ended: lastEnded,
    });
  }

  /** @param {Api.HostMessage} message */
  #onMessage(message) {
    const { code, keep } = this.#context.visit;
    switch (message.type) {
      case "close":
        this.isHostAway = message.code === "host_away";
        return this.end(message.code);
      case "listed":
      case "ended_game":
        return keep(message);
      case "state":
        // What the page stores is by the table's code, so a host must not choose that.
        return this.#events.onMessage({ ...message, code });
      default:
        return this.#events.onMessage(message);
    }
  }
}
