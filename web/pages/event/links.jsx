/** An event's links, each shown with its QR code. */

import { api } from "#backend";
import { GuestLink } from "#features";
import { t } from "#i18n";
import { openDialog } from "#ui";

/** @type {(title: string, text: string, request: () => Promise<Api.Link>) => Promise<void>} */
export async function openLink(title, text, request) {
  openDialog(title, <p>{text}</p>, <GuestLink link={await request()} request={request} />);
}

/** @type {(event: Api.Event, which: "door" | "wall" | "assistant") => () => Promise<Api.Link>} */
export const linkTo = (event, which) => async () =>
  /** @type {Api.Link} */ ((await api.eventLinks({ event: event.id }))[which]);

/** @param {Api.Event} event */
export const openDoorLink = (event) =>
  openLink(t("lobby.invite"), t("event.link.door"), linkTo(event, "door"));
