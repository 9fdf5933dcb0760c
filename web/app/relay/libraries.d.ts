/** The parts that are used of libraries which have no types for a browser. */

declare module "noise-handshake/dh.js" {
  export type KeyPair = { publicKey: Uint8Array; secretKey: Uint8Array };
  export function generateKeyPair(secretKey?: Uint8Array): KeyPair;
}

declare module "noise-handshake/cipher.js" {
  export default class Cipher {
    constructor(key: Uint8Array);
    encrypt(plaintext: Uint8Array): Uint8Array;
    decrypt(ciphertext: Uint8Array): Uint8Array;
  }
}

declare module "noise-handshake" {
  export default class Noise {
    constructor(pattern: "IK", isInitiator: boolean, own: import("noise-handshake/dh.js").KeyPair);
    initialise(prologue: Uint8Array, remoteKey?: Uint8Array): void;
    send(): Uint8Array;
    recv(message: Uint8Array): Uint8Array;
    /** The other side's public key. */
    rs: Uint8Array;
    tx: Uint8Array;
    rx: Uint8Array;
  }
}

declare module "sodium-javascript/crypto_generichash.js" {
  export function crypto_generichash(out: Uint8Array, data: Uint8Array, key?: Uint8Array): void;
}

/** Its own types would bring in Node's, which differ from a browser's. */
declare module "mqtt/dist/mqtt.esm" {
  export interface MqttClient {
    on(event: "message", listener: (topic: string, payload: Uint8Array) => void): MqttClient;
    on(event: "connect" | "close" | "error", listener: () => void): MqttClient;
    removeAllListeners(): MqttClient;
    subscribe(topic: string, options: { qos: 0 }, done: (error: Error | null) => void): void;
    publish(topic: string, payload: Uint8Array, options: { qos: 0 }): void;
    end(isForced: boolean): void;
  }
  const mqtt: { connect(url: string, options: object): MqttClient };
  export default mqtt;
}
