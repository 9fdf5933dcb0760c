import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findInvitation, readInvitation, writeInvitation } from "#model/invitation.js";
import { stored } from "#storage";
import { pack, unpack } from "../../web/app/relay/channel.js";
import { hostTopic, newInbox, newSessionId, readFrame } from "../../web/app/relay/frames.js";
import { Handshakes } from "../../web/app/relay/handshake.js";
import { readHostMessage } from "../../web/app/relay/host-messages.js";
import { guestCodeOf, keyPairOf, publicKeyOf } from "../../web/app/relay/keys.js";

const [ANN, BEN, EVE] = ["A", "B", "E"].map((letter) => letter.repeat(43));
const invitation = {
  hostKey: publicKeyOf(ANN),
  secret: "s-_".repeat(7).padEnd(22, "-"),
  code: "BCDFGH",
};
const side = (secretKey) => new Handshakes(invitation, keyPairOf(secretKey));

function shakeHands(guestKey = BEN) {
  const guest = side(guestKey).initiate(newSessionId(newInbox()));
  const host = side(ANN).respond(readFrame(guest.hello));
  return { host, guest: guest.finish(readFrame(host.welcome)) };
}

const read = (channel, frame) => {
  const bytes = channel.decrypt(readFrame(frame));
  return bytes && unpack(bytes, 8192);
};

test("the host learns which key the guest holds", () => {
  assert.equal(shakeHands(BEN).host.guestKey, publicKeyOf(BEN));
});

test("another guest, who has the link too, cannot answer as the host", () => {
  const { hello } = side(BEN).initiate(newSessionId(newInbox()));
  assert.ok(side(EVE).hasValidTag(readFrame(hello)));
  assert.throws(() => side(EVE).respond(readFrame(hello)));
});

test("a frame is read once, in its place, in its own session and direction", () => {
  const [{ host, guest }, other] = [shakeHands(), shakeHands()];
  const [first, second] = [1, 2].map((n) => guest.encrypt({ n }));
  assert.equal(read(other.host.channel, first), undefined);
  assert.equal(read(guest, first), undefined);
  const order = [second, first, first, second].map((frame) => read(host.channel, frame)?.n);
  assert.deepEqual(order, [undefined, 1, undefined, 2]);
});

test("a message's length says nothing of the rack, whatever name stands beside it", () => {
  const lengthWith = (rack) => pack({ name: "r1 r2 r3 r4 r5", you: { rack } }).length;
  assert.equal(lengthWith("r1 r2 r3 r4 r5"), lengthWith("k13 b11 o12 j k7 b9"));
});

test("a small message that swells past the limit is refused", () => {
  const swelling = pack({ text: "x".repeat(1e6) });
  assert.ok(swelling.length < 8192);
  assert.equal(unpack(swelling, 8192), undefined);
});

test("the first version's links, handshake and messages are understood", () => {
  const file = new URL("../fixtures/relay-v1.json", import.meta.url);
  const { messages, guestCode, topic, hello, packed } = JSON.parse(readFileSync(file, "utf8"));
  for (const message of messages) assert.deepEqual(readHostMessage(pack(message)), message);
  assert.deepEqual([guestCodeOf(invitation), hostTopic(invitation)], [guestCode, topic]);
  const frame = readFrame(Buffer.from(hello, "hex"));
  assert.ok(side(ANN).hasValidTag(frame));
  assert.equal(side(ANN).respond(frame).guestKey, publicKeyOf(BEN));
  assert.deepEqual(unpack(Buffer.from(packed, "hex"), 8192), { n: 1, you: { rack: "j" } });
});

test("a host's message of the wrong shape, or of an unknown type, is left out", () => {
  const wrong = [{ type: "reaction", seat: "0", reaction: "wow" }, { type: "constructor" }, {}];
  for (const message of wrong) assert.equal(readHostMessage(pack(message)), undefined);
});

test("a link is found as people paste it", () => {
  const token = writeInvitation(invitation);
  const link = `https://example.org/rummikub/#/t/${token}`;
  const broken = `${link.slice(0, 60)}\r\n${link.slice(60)}`;
  for (const typed of [
    token,
    `Play? <${link}>.`,
    broken,
    link.replace("#", "%23"),
    `${link}\u200b`,
  ])
    assert.deepEqual(readInvitation(findInvitation(typed)), invitation);
  assert.equal(findInvitation(link.slice(0, -1)), undefined);
});

test("a backup's key to a table replaces one that has no seat there, and no other", () => {
  const table = (secretKey, is_seated) => ({ secretKey, listed: { is_seated } });
  const keys = () =>
    Object.fromEntries(stored.joinedTables.value.map(([c, t]) => [c, t.secretKey]));
  stored.joinedTables.value = [
    ["A", table("new", false)],
    ["B", table("new", true)],
  ];
  stored.joinedTables.mergeIn([
    ["A", table("old", true)],
    ["B", table("old", true)],
    ["C", table("old", false)],
  ]);
  assert.deepEqual(keys(), { A: "old", B: "new", C: "old" });
});
