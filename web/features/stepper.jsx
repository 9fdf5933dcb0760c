/** The name of a round or a month, between buttons for the one before and the one after. Its look is in figures.css. */

import { t } from "#i18n";
import { IconButton } from "#ui";

/**
 * @template T
 * @param {{label: string, earlier?: T | null, later?: T | null, onChange: (to: T) => unknown}} props
 */
export function Stepper({ label, earlier, later, onChange }) {
  /** @type {(icon: "back" | "next", name: string, to?: T | null) => Children} */
  const button = (icon, name, to) => (
    <IconButton
      icon={icon}
      label={name}
      repeats
      disabled={!to}
      onClick={() => to && onChange(to)}
    />
  );
  return (
    <div class="stepper">
      {button("back", t("ledger.earlier"), earlier)}
      <strong role="status">{label}</strong>
      {button("next", t("ledger.later"), later)}
    </div>
  );
}
