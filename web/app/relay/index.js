/** Play between phones, through MQTT brokers. It is loaded when first used. See docs/relay.md. */

export { connectToHost } from "./guest.js";
export { Host } from "./host.js";
export { invite } from "./inviting.js";
export { join } from "./joining.js";
export { TroubleReporter } from "./trouble.js";
