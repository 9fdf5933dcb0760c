/** A link for another device, which follows the choice of who can come. */

import { useRef, useState } from "preact/hooks";
import { useOnChange } from "#hooks";
import { SharedLink, toastRefusal } from "#ui";
import { useAccess } from "./access.js";
import { ReachChoice } from "./reach.jsx";

/**
 * At the server's own computer it offers that choice, from the moment that no guest could follow the link.
 * @param {{link: Api.Link, request: () => Promise<Api.Link>, show?: (link: Api.Link) => Children}} props
 * `request` gives the link again, at the server's present address. What has its own `show` is of use at this computer too.
 */
export function GuestLink({ link: first, request, show }) {
  const access = useAccess(() => true);
  const [link, setLink] = useState(first);
  const requests = useRef(0);
  const offersChoice = useRef(first.loopback_only && !show);
  if (access && (access.to_reopen.length || access.state !== "open")) offersChoice.current = true;
  useOnChange(() => {
    const number = ++requests.current;
    request().then((latest) => number === requests.current && setLink(latest), toastRefusal);
  }, [access?.url]);
  return (
    <>
      {access && offersChoice.current && <ReachChoice access={access} />}
      {show ? show(link) : <SharedLink {...link} />}
    </>
  );
}
