/** How the game looks and sounds. */

import { isApp } from "./address.js";
import { field, picker, segmented, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, setAttributes } from "./dom.js";
import { remembered } from "./memory.js";
import { changeLanguage, LANGUAGES, language, t } from "./text.js";

const theme = remembered("theme", "auto");
const largeNumbers = remembered("large-numbers", false);
export const sound = remembered("sound", false);

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
darkDevice.addEventListener("change", applyAppearance);
// These hold for every visit: another tab, or a page since left, may have changed the settings.
addEventListener("storage", applyAppearance);
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  applyAppearance();
  if (document.documentElement.lang !== language()) location.reload();
});

export function applyAppearance() {
  const dark = theme.get() === "auto" ? darkDevice.matches : theme.get() === "dark";
  setAttributes(document.documentElement, {
    "data-theme": dark ? "dark" : "light",
    "data-large-numbers": largeNumbers.get(),
  });
}

export function openSettings() {
  /** @type {<T>(setting: {set(value: T): void}) => (value: T) => void} */
  const change = (setting) => (value) => {
    setting.set(value);
    applyAppearance();
  };
  /** @type {[string, string][]} */
  const themes = ["auto", "light", "dark"].map((name) => [name, t(`settings.theme.${name}`)]);
  openDialog(
    t("settings.title"),
    segmented(t("settings.theme"), themes, theme.get(), change(theme)),
    toggle(t("settings.large_numbers"), largeNumbers.get(), change(largeNumbers)),
    toggle(t("settings.sound"), sound.get(), change(sound)),
    field(t("settings.language"), languagePicker()),
    !isApp && h("a", { class: "button", href: "/me" }, t("me.title")),
  );
}

function languagePicker() {
  /** @type {Record<string, string>} */
  const names = LANGUAGES;
  const select = picker(Object.keys(names), (code) => names[code], language(), changeLanguage);
  for (const option of select.options) option.lang = option.value;
  return select;
}
