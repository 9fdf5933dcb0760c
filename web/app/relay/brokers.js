/** Connections to all the app's MQTT brokers, each subscribed to one topic and kept alive. */

import mqtt from "mqtt/dist/mqtt.esm";
import { readFrame } from "./frames.js";

/** @import { MqttClient } from "mqtt/dist/mqtt.esm" */
/** @import { Frame } from "./frames.js" */

/**
 * @typedef {object} BrokerListener
 * @property {(frame: Frame, broker: Broker) => void} onFrame
 * @property {(broker: Broker) => void} onChange it has connected, or lost its connection
 */

const KEEPALIVE_SECONDS = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const PROBE_TIMEOUT_MS = 3000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
/** While another broker works, one that is down is not worth pestering. */
const SPARE_RETRY_MS = 30_000;
const FAILURES_OF_A_SPARE = 8;

export class Brokers {
  /** @type {Broker[]} */
  #all;
  #closed = new AbortController();

  /**
   * @param {string} topic
   * @param {BrokerListener} listener
   */
  constructor(topic, { onFrame, onChange }) {
    const urls = document.documentElement.dataset.relays?.split(" ") ?? [];
    /** @type {BrokerListener} */
    const listener = {
      onFrame,
      onChange: (broker) => {
        if (!broker.isConnected) for (const other of this.#all) other === broker || other.probe();
        onChange(broker);
      },
    };
    this.#all = urls.map((url) => new Broker(url, topic, listener, () => this.isConnected));
    // A socket can die without a word when a phone sleeps or changes network.
    for (const event of ["online", "offline", "pageshow", "visibilitychange"])
      addEventListener(event, () => document.hidden || this.probe(), this.#closed);
  }

  get isConnected() {
    return this.#all.some((broker) => broker.isConnected);
  }

  /** @type {(topic: string, frame: Uint8Array) => void} through each of them */
  publish(topic, frame) {
    for (const broker of this.#all) broker.publish(topic, frame);
  }

  /** Checks each connection now, and makes any that is missing. */
  probe() {
    for (const broker of this.#all) broker.probe();
  }

  close() {
    this.#closed.abort();
    for (const broker of this.#all) broker.close();
  }
}

export class Broker {
  isConnected = false;

  #url;
  #topic;
  #listener;
  #isAnyConnected;

  /** @type {MqttClient | undefined} */
  #client;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} url
   * @param {string} topic
   * @param {BrokerListener} listener
   * @param {() => boolean} isAnyConnected
   */
  constructor(url, topic, listener, isAnyConnected) {
    this.#url = url;
    this.#topic = topic;
    this.#listener = listener;
    this.#isAnyConnected = isAnyConnected;
    this.#connect();
  }

  /** @type {(topic: string, frame: Uint8Array) => void} at most once, and never retained */
  publish(topic, frame) {
    if (this.isConnected) this.#client?.publish(topic, frame, { qos: 0 });
  }

  probe() {
    if (!this.#client) this.#connect();
    else if (this.isConnected && !this.#timer) this.#subscribe(PROBE_TIMEOUT_MS);
  }

  /** What has been published is still sent. */
  close() {
    this.#setTimer(undefined);
    this.#client?.removeAllListeners().on("error", () => {});
    this.#client?.end(!this.isConnected);
    [this.#client, this.isConnected] = [undefined, false];
  }

  #connect() {
    this.#setTimer(() => this.#onLost(), CONNECT_TIMEOUT_MS);
    this.#client = mqtt
      .connect(this.#url, {
        protocolVersion: 4,
        clientId: `rummikub${crypto.getRandomValues(new Uint32Array(1))[0]}`,
        keepalive: KEEPALIVE_SECONDS,
        reconnectPeriod: 0,
        resubscribe: false,
        timerVariant: "native",
      })
      .on("connect", () => this.#subscribe(CONNECT_TIMEOUT_MS))
      .on("message", (_, bytes) => this.#listener.onFrame(readFrame(bytes), this))
      .on("error", () => this.#onLost())
      .on("close", () => this.#onLost());
  }

  /**
   * A broker answers each subscription, so one that is repeated serves as a ping.
   * @param {number} timeout
   */
  #subscribe(timeout) {
    const client = this.#client;
    this.#setTimer(() => this.#onLost(), timeout);
    client?.subscribe(this.#topic, { qos: 0 }, (error) => {
      if (client !== this.#client) return;
      if (error) return this.#onLost();
      this.#setTimer(undefined);
      if (this.isConnected) return;
      [this.isConnected, this.#failures] = [true, 0];
      this.#listener.onChange(this);
    });
  }

  #onLost() {
    const wasConnected = this.isConnected;
    this.isConnected = false;
    this.close();
    const isSpare = this.#failures > FAILURES_OF_A_SPARE && this.#isAnyConnected();
    const backOff = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    const wait = (isSpare ? SPARE_RETRY_MS : backOff) * (0.5 + Math.random() / 2);
    this.#setTimer(() => this.#connect(), wait);
    if (wasConnected) this.#listener.onChange(this);
  }

  /** @type {(action: (() => void) | undefined, milliseconds?: number) => void} in place of any other */
  #setTimer(action, milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = action ? setTimeout(action, milliseconds) : 0;
  }
}
