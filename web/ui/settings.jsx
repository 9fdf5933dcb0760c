/** How the game looks and sounds. */

import { effect } from "@preact/signals";
import { fetchText, language, t } from "#i18n";
import { stored } from "#storage";
import { isApp } from "./address.js";
import { bind, Fold, IconButton, LinkButton, Segmented, Select, Toggle } from "./controls.jsx";
import { openDialog } from "./dialog.jsx";
import { Icon } from "./icons.jsx";
import { clickTiles, unlockSound } from "./sounds.js";
import { Tiles } from "./tiles.jsx";
import { toast } from "./toast.jsx";

const LOOKS = /** @type {const} */ (["classic", "large", "wooden"]);

const look = () => stored.look.value || (stored.largeNumbers.value ? "large" : "classic");

/** Desktop browsers have `vibrate` too, with nothing to shake. */
const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

/** Call once. The page then follows the settings, wherever they are changed. */
export function applySettings() {
  const [html, darkDevice] = [document.documentElement, matchMedia("(prefers-color-scheme: dark)")];
  const loadedLanguage = language();
  darkDevice.addEventListener("change", () => stored.theme.notify());
  effect(() => {
    const theme = stored.theme.value;
    html.dataset.theme = theme !== "auto" ? theme : darkDevice.matches ? "dark" : "light";
    html.toggleAttribute("data-large-numbers", look() === "large" || stored.easy.value);
    html.toggleAttribute("data-easy", stored.easy.value);
    html.toggleAttribute("data-wooden-tiles", look() === "wooden" && !stored.easy.value);
    if (language() !== loadedLanguage) location.reload();
  });
  followTextSizeOfIos();
  for (const press of ["pointerup", "click", "keydown"])
    addEventListener(press, () => stored.sound.value && unlockSound());
}

/** iOS gives its text size only through a font, which is 17 px where others have 16. */
function followTextSizeOfIos() {
  if (!CSS.supports("(font: -apple-system-body) and (-webkit-touch-callout: none)")) return;
  const { style } = document.documentElement;
  style.font = "-apple-system-body";
  const size = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  style.font = "";
  style.fontSize = `${(size * 16) / 17}px`;
}

/** @param {boolean} isOn */
function setSound(isOn) {
  stored.sound.value = isOn;
  clickTiles([0]);
}

/**
 * Only once its text has come: the app may be offline, and keeps just the languages it has used.
 * @param {string} code
 */
async function setLanguage(code) {
  const text = await fetchText(code).catch(() => undefined);
  if (text?.["language.name"] === LANGUAGES[code]) stored.language.value = code;
  else toast(t("error.offline"));
}

export const MuteButton = () => (
  <IconButton
    kind="mute"
    icon={stored.sound.value ? "sound" : "muted"}
    label={t("settings.mute")}
    aria-pressed={!stored.sound.value}
    onClick={() => setSound(!stored.sound.value)}
  />
);

export const openSettings = () => openDialog(t("settings.title"), <Settings />);

const Settings = () => (
  <>
    <Toggle label={t("settings.easy")} {...bind(stored.easy)} />
    <Toggle label={t("settings.sound")} value={stored.sound.value} onChange={setSound} />
    <div class="language">
      <Icon name="globe" />
      <Select
        aria-label={t("settings.language")}
        options={Object.keys(LANGUAGES)}
        describe={(code) => LANGUAGES[code]}
        lang={String}
        value={language()}
        onChange={setLanguage}
      />
    </div>
    <Fold summary={t("menu.more")}>
      <div class="stack">
        <Segmented
          label={t("settings.theme")}
          options={["auto", "light", "dark"]}
          describe={(name) => t(`settings.theme.${name}`)}
          {...bind(stored.theme)}
        />
        <Segmented
          label={t("settings.look")}
          options={LOOKS}
          describe={(name) => t(`settings.look.${name}`)}
          {...bind(stored.look)}
          value={look()}
        />
        <div class="sample-tiles" aria-hidden="true">
          <Tiles of="k3 b7 o9 r12 j" />
        </div>
        {canVibrate() && <Toggle label={t("settings.vibration")} {...bind(stored.vibration)} />}
      </div>
    </Fold>
    {!isApp && <LinkButton label={t("me.title")} to="/me" />}
  </>
);
