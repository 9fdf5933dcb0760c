/** The app's box for a friend's link. On an iPhone, no link opens an app on the home screen. */

import { t } from "#i18n";
import { findInvitation } from "#model/invitation.js";
import { go } from "#ui";
import { PasteForm } from "./paste-form.jsx";

export const LinkForm = () => (
  <PasteForm label={t("home.link")} follow={follow} autocapitalize="off" />
);

/** @type {(typed: string, refuse: (problem: string) => void) => unknown} */
function follow(typed, refuse) {
  const token = findInvitation(typed);
  return token ? go(`/t/${token}`) : refuse(t("error.link_incomplete"));
}
