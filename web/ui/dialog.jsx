/** Modal dialogs. */

import { createPortal, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#i18n";
import { Button, Form, IconButton } from "./controls.jsx";
import { coverTap, raiseCover } from "./taps.js";

/** @type {Set<() => void>} closes each dialog from `openDialog` */
const closers = new Set();

/**
 * Open for as long as it is rendered. The focus goes to what has `autofocus`.
 * @param {{title: string, onClose: () => unknown, children: Children}} props
 */
export function Dialog({ title, onClose, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    raiseCover();
    return () => {
      dialog?.close();
      raiseCover();
    };
  }, []);
  /** The content covers the dialog, so only a press on the backdrop has this target. */
  const closeOnBackdrop = (/** @type {MouseEvent} */ event) => {
    if (event.target !== ref.current) return;
    onClose();
    coverTap(event);
  };
  return createPortal(
    <dialog
      ref={ref}
      class="card"
      aria-label={title}
      onMouseDown={closeOnBackdrop}
      onClose={() => ref.current && onClose()}
    >
      <div class="stack">
        <header>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <IconButton icon="close" label={t("dialog.close")} onClick={() => void onClose()} />
        </header>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

/**
 * Opens a dialog from an event handler. `closed` gives what was passed to `close`.
 * @param {string} title
 * @param {...Children} content
 */
export function openDialog(title, ...content) {
  const root = document.createElement("div");
  /** @type {(result?: unknown) => void} */
  let close = () => {};
  const closed = new Promise((resolve) => {
    close = (result) => {
      closers.delete(close);
      render(null, root);
      resolve(result);
    };
  });
  closers.add(close);
  render(
    <Dialog title={title} onClose={() => close()}>
      {content}
    </Dialog>,
    root,
  );
  return { close, closed };
}

export const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

export function closeDialogs() {
  for (const close of closers) close();
}

/**
 * A dialog with a form. It closes on being submitted, unless `submit` throws or gives `false`.
 * @param {string} title
 * @param {{label?: string, submit: (values: Record<string, string>) => unknown}} form
 * @param {...Children} fields
 */
export function openForm(title, { label = t("sheet.save"), submit }, ...fields) {
  const send = async (/** @type {Record<string, string>} */ values) => {
    if ((await submit(values)) !== false) dialog.close();
  };
  const dialog = openDialog(
    title,
    <Form label={label} onSubmit={send}>
      {fields}
    </Form>,
  );
  return dialog;
}

/** @typedef {{title: string, text: string, yes?: string, no?: string, signal?: AbortSignal}} Question */

/**
 * Asks before something that cannot be undone. The safe answer has the focus.
 * @param {Question} question its `signal` withdraws it
 */
export async function ask({ title, text, yes = title, no = t("dialog.cancel"), signal }) {
  const dialog = openDialog(
    title,
    <p>{text}</p>,
    <div class="row end">
      <Button autofocus label={no} onClick={() => dialog.close()} />
      <Button kind="danger" label={yes} onClick={() => dialog.close(true)} />
    </div>,
  );
  signal?.addEventListener("abort", () => dialog.close());
  return Boolean(await dialog.closed);
}

/** @type {(key: string, others?: Partial<Question>) => Promise<boolean>} with its words under `key` */
export const confirm = (key, others) =>
  ask({ title: t(`${key}.title`), text: t(`${key}.text`), yes: t(`${key}.yes`), ...others });
