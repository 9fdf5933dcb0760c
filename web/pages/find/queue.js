/** This page's place in the queue, which lasts while its socket is open. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { connectToServer } from "#backend";
import { useWindowEvent } from "#hooks";

/** @typedef {Extract<Api.QueueReply, {type: "waiting"}>} Waiting */
/** @typedef {"connecting" | "waiting" | "lost" | "off" | "found"} Stage */

/** @param {{shows_name: boolean, accepts_computers: boolean}} choices */
export function useQueue(choices) {
  const [stage, setStage] = useState(/** @type {Stage} */ ("connecting"));
  const [status, setStatus] = useState(/** @type {Waiting | undefined} */ (undefined));
  const socket = useRef(/** @type {ReturnType<typeof connectToServer> | undefined} */ (undefined));

  /** @param {Api.Reply | Api.QueueReply} message */
  function onMessage(message) {
    if (message.type === "waiting") setStatus(message);
    if (message.type !== "found") return;
    socket.current?.close();
    setStage("found");
    // With this page out of the history, Back from the game does not ask for another.
    location.replace(`/t/${message.code}`);
  }

  useLayoutEffect(() => {
    socket.current = connectToServer("queue", {
      onMessage,
      onConnectionChange: (isConnected) => setStage(isConnected ? "waiting" : "lost"),
      onRefused: () => setStage("off"),
    });
    // The server seats only those whom it has heard from in the last few seconds.
    socket.current.watch(true);
    return () => socket.current?.close();
  }, []);
  useLayoutEffect(() => {
    if (stage === "waiting") socket.current?.send({ type: "seek", ...choices });
  }, [stage, choices.shows_name, choices.accepts_computers]);
  useWindowEvent("pagehide", () => socket.current?.close());
  useWindowEvent("pageshow", (event) => event.persisted && location.reload());

  return { stage, status: stage === "waiting" ? status : undefined };
}
