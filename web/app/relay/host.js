/** The host's side of the relay: it answers handshakes, and keeps a session for each guest's page. */

import { readInvitation } from "#model/invitation.js";
import { stored } from "#storage";
import { Brokers } from "./brokers.js";
import { DATA, guestTopic, HELLO, hostTopic, secondsSinceStart } from "./frames.js";
import { Handshakes } from "./handshake.js";
import { HostSession } from "./host-session.js";
import { keyPairOf, publicKeyOf } from "./keys.js";

/** @import { Invitation } from "#model/invitation.js" */
/** @import { Broker } from "./brokers.js" */
/** @import { Frame } from "./frames.js" */

const TICK_MS = 1000;
const SESSIONS_PER_GUEST = 4;
const RECENT_SECONDS = 600;
/** Old hellos have their own limit, so that replaying a stock of them holds up no guest. */
const HANDSHAKES_PER_TICK = { recent: 10, old: 1 };

export class Host {
  #code;
  #topic;
  #handshakes;
  #ownKey;
  #brokers;

  /** @type {Map<string, HostSession>} by id */
  #sessions = new Map();
  /** @type {Set<string>} the ids of all hellos so far, so that none is worked on twice */
  #seen = new Set();
  #handshakesLeft = { ...HANDSHAKES_PER_TICK };
  #timer = setInterval(() => this.#tick(), TICK_MS);

  /**
   * @param {string} code of a table in `stored.hostedTables`
   * @param {(isReachable: boolean) => void} onChange
   */
  constructor(code, onChange) {
    const { secretKey } = /** @type {HostedTable} */ (stored.hostedTables.get(code));
    this.#code = code;
    this.#topic = hostTopic(this.#invitation);
    this.#handshakes = new Handshakes(this.#invitation, keyPairOf(secretKey));
    this.#ownKey = publicKeyOf(secretKey);
    this.#brokers = new Brokers(this.#topic, {
      onFrame: (frame, broker) => this.#onFrame(frame, broker),
      onChange: (broker) => {
        for (const session of this.#sessions.values())
          if (session.broker === broker && session.hasEntered) session.close();
        onChange(this.#brokers.isConnected);
      },
    });
  }

  close() {
    clearInterval(this.#timer);
    for (const session of this.#sessions.values()) session.close("host_away");
    this.#brokers.close();
  }

  /** It is read each time, since any tab may replace the link. */
  get #invitation() {
    const { token } = /** @type {HostedTable} */ (stored.hostedTables.get(this.#code));
    return /** @type {Invitation} */ (readInvitation(token));
  }

  /** @type {(frame: Frame, broker: Broker) => void} */
  #onFrame(frame, broker) {
    if (frame.kind === DATA) this.#sessions.get(frame.id)?.receive(frame, broker);
    if (frame.kind !== HELLO || !this.#handshakes.hasValidTag(frame)) return;
    if (!this.#seen.has(frame.id)) this.#startSession(frame);
    this.#sessions.get(frame.id)?.sendWelcome(broker);
  }

  /** @param {Frame} hello */
  #startSession(hello) {
    const age = Math.abs(secondsSinceStart(hello.id)) < RECENT_SECONDS ? "recent" : "old";
    if (this.#handshakesLeft[age]-- <= 0) return;
    this.#seen.add(hello.id);
    const handshake = orUndefined(() => this.#handshakes.respond(hello));
    if (!handshake) return;
    const session = new HostSession(handshake, {
      code: this.#code,
      topic: guestTopic(this.#topic, hello.id),
      isOwn: handshake.guestKey === this.#ownKey,
      secret: () => this.#invitation.secret,
      onEnter: () => this.#limitSessionsOf(handshake.guestKey),
      onClose: () => this.#sessions.delete(hello.id),
    });
    this.#sessions.set(hello.id, session);
  }

  /** @param {string} guestKey */
  #limitSessionsOf(guestKey) {
    const own = [...this.#sessions.values()].filter(
      (session) => session.hasEntered && session.guestKey === guestKey,
    );
    for (const session of own.slice(0, -SESSIONS_PER_GUEST)) session.close("too_fast");
  }

  #tick() {
    this.#handshakesLeft = { ...HANDSHAKES_PER_TICK };
    for (const session of this.#sessions.values()) session.tick();
  }
}

/** @type {<T>(attempt: () => T) => T | undefined} */
function orUndefined(attempt) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
