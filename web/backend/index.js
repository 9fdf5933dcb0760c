export * from "./api.js";
export * from "./error.js";
export * from "./push.js";
export { connectToServer, urlOf } from "./server.js";
export * from "./socket.js";
export * from "./sync.js";
