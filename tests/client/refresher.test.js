import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_RETRY_MS, GAP_MS, Refresher, SLOWEST_RETRY_MS } from "#model/refresher.js";

/** A refresher whose requests the test answers, on a clock that the test moves. */
function setUp({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const requests = [];
  const refresher = new Refresher(() => new Promise((answer) => requests.push(answer)));
  async function answer({ fails = false } = {}) {
    requests.at(-1)(fails);
    await new Promise(setImmediate);
    mock.timers.tick(GAP_MS);
  }
  return { refresher, requests, answer, wait: (ms) => mock.timers.tick(ms) };
}

test("a burst of changes makes one request at once, and one more after its answer", async (t) => {
  const { refresher, requests, answer, wait } = setUp(t);
  for (let change = 0; change < 100; change++) refresher.request();
  wait(60_000);
  assert.equal(requests.length, 1);
  await answer();
  assert.equal(requests.length, 2);
  await answer();
  wait(60_000);
  assert.equal(requests.length, 2);
});

test("a request that fails is repeated, ever more slowly, until one succeeds", async (t) => {
  const { refresher, requests, answer, wait } = setUp(t);
  refresher.request();
  for (let count = 1; count < 8; count++) {
    await answer({ fails: true });
    wait(Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (count - 1)) - 1);
    assert.equal(requests.length, count);
    wait(1);
    assert.equal(requests.length, count + 1);
  }
  await answer();
  wait(60_000);
  assert.equal(requests.length, 8);
});

test("once stopped, it makes no request that was still to come", async (t) => {
  const { refresher, requests, answer, wait } = setUp(t);
  refresher.request();
  refresher.request();
  refresher.stop();
  await answer({ fails: true });
  wait(60_000);
  assert.equal(requests.length, 1);
});
