/** A table's link, which is made at the first invitation and lasts until it is replaced. */

import { renderSVG } from "uqr";
import { writeInvitation } from "#model/invitation.js";
import { stored } from "#storage";
import { deviceKey, publicKeyOf, randomBytes, toBase64Url } from "./keys.js";

const SECRET_BYTES = 16;

/** @type {(request: {code: string, replace?: boolean}) => Api.Invitation} */
export function invite({ code, replace }) {
  let table = stored.hostedTables.get(code);
  if (!table || replace) {
    const secretKey = table?.secretKey ?? deviceKey();
    const [hostKey, secret] = [publicKeyOf(secretKey), toBase64Url(randomBytes(SECRET_BYTES))];
    table = { secretKey, token: writeInvitation({ hostKey, secret, code }) };
    stored.hostedTables.set(code, table);
  }
  const url = `${location.origin}${location.pathname}#/t/${table.token}`;
  return { url, qr: `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 3 }))}` };
}
