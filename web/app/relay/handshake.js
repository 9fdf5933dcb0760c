/**
 * The Noise `IK` handshake: the guest knows the host's key, and the host learns the guest's.
 *
 * Both messages carry a keyed hash, like WireGuard's `mac1`. It only filters out strangers' rubbish,
 * which would otherwise cost a key exchange, or spoil a handshake that is under way.
 */

import b4a from "b4a";
import Noise from "noise-handshake";
import { Channel } from "./channel.js";
import { HELLO, WELCOME, writeFrame } from "./frames.js";
import { derive, fromBase64Url, hash, toBase64Url } from "./keys.js";

/** @import { Invitation } from "#model/invitation.js" */
/** @import { KeyPair } from "noise-handshake/dh.js" */
/** @import { Frame } from "./frames.js" */

const TAG_BYTES = 16;
const LONGEST_BODY = 256;

export class Handshakes {
  #invitation;
  #keyPair;
  #tagKey;

  /**
   * @param {Invitation} invitation
   * @param {KeyPair} keyPair this side's
   */
  constructor(invitation, keyPair) {
    this.#invitation = invitation;
    this.#keyPair = keyPair;
    this.#tagKey = derive("tag", invitation);
  }

  /** @param {Frame} frame */
  hasValidTag({ kind, id, body }) {
    if (body.length > LONGEST_BODY) return false;
    return b4a.equals(body.subarray(-TAG_BYTES), this.#tag({ kind, id, body: withoutTag(body) }));
  }

  /**
   * The guest's side. `finish` can be called once, and throws unless the welcome is the host's.
   * @param {string} id
   */
  initiate(id) {
    const noise = new Noise("IK", true, this.#keyPair);
    noise.initialise(this.#prologue(id), fromBase64Url(this.#invitation.hostKey));
    return {
      hello: this.#tagged({ kind: HELLO, id, body: noise.send() }),
      finish(/** @type {Frame} */ welcome) {
        noise.recv(withoutTag(welcome.body));
        return new Channel(id, noise);
      },
    };
  }

  /**
   * The host's side. It throws if the hello is not for this key. A hello can be replayed, so only a
   * message on the channel shows that the guest is there.
   * @param {Frame} hello
   */
  respond({ id, body }) {
    const noise = new Noise("IK", false, this.#keyPair);
    noise.initialise(this.#prologue(id));
    noise.recv(withoutTag(body));
    const welcome = this.#tagged({ kind: WELCOME, id, body: noise.send() });
    return { welcome, channel: new Channel(id, noise), guestKey: toBase64Url(noise.rs) };
  }

  /** @param {string} id */
  #prologue(id) {
    return b4a.from(`rummikub ${this.#invitation.code} ${id}`);
  }

  /** @param {Frame} frame */
  #tag(frame) {
    return hash(writeFrame(frame), this.#tagKey);
  }

  /** @param {Frame} frame */
  #tagged(frame) {
    return b4a.concat([writeFrame(frame), this.#tag(frame)]);
  }
}

/** @type {(body: Uint8Array) => Uint8Array} a copy, since Noise wipes what it has read */
const withoutTag = (body) => Uint8Array.from(body.subarray(0, -TAG_BYTES));
