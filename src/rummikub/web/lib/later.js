/** Parts of a page that are seldom used, and so are fetched only then. */

import { toast } from "./dialog.js";
import { t } from "./text.js";

/**
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export const later = (loading, use) =>
  loading.then(use, () => {
    dispatchEvent(new Event("files-missing"));
    toast(t("page.failed.text"));
  });
