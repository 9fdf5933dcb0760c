import type { ComponentType } from "preact";

/** What every part of an event's page is given. */
export type EventProps = {
  event: Api.Event;
  /** Changes the event, and then shows it as it is. A refusal is thrown. */
  command(command: Parameters<Api.Operations["changeEvent"]>[0]["command"]): Promise<void>;
  /** As `command`, for any other request. */
  after<T>(request: Promise<T>): Promise<T>;
  /** Shows a dialog that follows the event as it changes, in place of any other. */
  open<Own>(dialog: ComponentType<EventProps & Own>, own?: Own): void;
  close(): void;
};
