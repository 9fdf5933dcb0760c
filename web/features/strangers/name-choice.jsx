/** The name that strangers see. */

import { t } from "#i18n";
import { stored } from "#storage";
import { bind, Toggle } from "#ui";

/** @param {{generated: string | undefined, children?: Children}} props `children` ask for the player's own */
export function NameChoice({ generated, children }) {
  const shows = stored.showsName.value;
  const name = (shows && stored.name.value) || generated;
  return (
    <>
      <p role="status">{name ? t("strangers.name", { name }) : "…"}</p>
      <Toggle label={t("strangers.show_name")} {...bind(stored.showsName)} />
      {shows && children}
    </>
  );
}
