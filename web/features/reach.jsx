/** The choice of who can come, which only the server's own computer is shown. */

import { useRef, useState } from "preact/hooks";
import { rich, t } from "#i18n";
import { Button, confirm, openDialog, Segmented, Select, toastRefusal } from "#ui";
import { fetchAccess } from "./access.js";

/** @import { Choice } from "./access.js" */
/** @typedef {Api.Access["reach"]} Reach */

/** @type {Reach[]} */
const REACHES = ["computer", "wifi", "anyone"];

/** @param {{access: Api.Access}} props */
export function ReachChoice({ access }) {
  const { reach, state, cause, to_reopen: toReopen } = access;
  const [pending, setPending] = useState(/** @type {Reach | null} */ (null));
  const queue = useRef(Promise.resolve());
  /** @param {...Choice} choices They queue, so that the last choice is the one that holds. */
  function choose(...choices) {
    setPending(choices[choices.length - 1].reach);
    const turn = queue.current.then(async () => {
      if (queue.current === turn) await change(choices).catch(toastRefusal);
      if (queue.current === turn) setPending(null);
    });
    queue.current = turn;
  }
  return (
    <div class="stack reach">
      <Segmented
        label={t("access.title")}
        options={REACHES}
        describe={(one) => t(`access.reach.${one}`)}
        value={pending ?? reach}
        onChange={(one) => choose({ reach: one })}
      />
      <div class="stack reach" role="status">
        {toReopen.map((way) => (
          <p class="note">{t(`access.shut_out.${way.reach}`)}</p>
        ))}
        {toReopen.length > 0 && (
          <Button label={t("access.reopen")} onClick={() => choose(...toReopen)} />
        )}
        {state === "open" && reach !== "computer" && (
          <p class="muted">{t(`access.tip.${reach}`)}</p>
        )}
        {state !== "open" && <p class="note">{t(`access.state.${state}`)}</p>}
        {state !== "open" && cause && (
          <samp lang="en" translate={false}>
            {cause}
          </samp>
        )}
        {state !== "open" && state !== "starting" && (
          <Button label={t("access.new_link")} onClick={() => choose({ reach })} />
        )}
      </div>
      {reach === "wifi" && state === "open" && access.addresses.length > 1 && (
        <AddressChoice access={access} onChange={(address) => choose({ reach, address })} />
      )}
    </div>
  );
}

/** @param {{access: Api.Access, onChange: (address: string | null) => void}} props */
function AddressChoice({ access: { address, addresses }, onChange }) {
  const adapters = new Map(addresses.map((one) => [one.address, one.adapter]));
  return (
    <Select
      label={t("access.address")}
      options={[...adapters.keys()]}
      describe={(one) => `${one} (${adapters.get(one ?? "")})`}
      value={address}
      onChange={onChange}
    />
  );
}

/** @param {Choice[]} choices the widest last */
async function change(choices) {
  const [now, widest] = [await fetchAccess(), choices[choices.length - 1]];
  if (!now || !(await mayChange(widest, now))) return;
  // A wifi that has gone must not keep the tunnel's guests out.
  for (const choice of choices) await fetchAccess(choice).catch(toastRefusal);
}

/**
 * Asks first, if the change brings in a third party or cuts guests off.
 * @type {(choice: Choice, now: Api.Access) => boolean | Promise<boolean>}
 */
function mayChange({ reach, address }, now) {
  const { guests, to_install: install } = now;
  const closesWifi = reach === "computer" || (address && address !== now.address);
  const cutOff = guests.anyone + (closesWifi ? guests.wifi : 0);
  if (reach !== "anyone") return cutOff === 0 || confirm("access.close");
  if (!install) return now.reach === "anyone" || confirm("access.open");
  openDialog(
    t("access.install.title"),
    <p>{t("access.install.text")}</p>,
    install.command && (
      <p>{rich("access.install.command", { command: <code>{install.command}</code> })}</p>
    ),
    <a class="button" href={install.url} target="_blank" rel="noreferrer">
      {t("access.install.link")}
    </a>,
  );
  return false;
}
