/** Taking or choosing a photo, and what is said while it is read. */

import { useRef, useState } from "preact/hooks";
import { BackendError } from "#backend";
import { useLatest, useOnChange } from "#hooks";
import { t } from "#i18n";
import { doubtsIn } from "#model/camera/reading.js";
import { Alert, Button, FileButton } from "#ui";
import { PhotoProblem } from "./problem.js";
import { loaded, readPhoto, startWorker } from "./read-photo.js";

/** @import { Reading } from "#model/camera/reading.js" */
/** @typedef {{isBusy?: boolean, message?: string, retry?: () => unknown}} Status */

/** With these, the same photo may be read at another try. */
const PASSING = ["download", "failed"];

/**
 * Of two photos given in quick succession, only the later counts.
 * @param {HouseRules} rules
 * @param {(reading: Reading) => unknown} onRead
 */
export function usePhotoReader(rules, onRead) {
  const [status, setStatus] = useState(/** @type {Status} */ ({}));
  const [count, deliver] = [useRef(0), useLatest(onRead)];

  /** @param {File} file */
  async function read(file) {
    const number = ++count.current;
    setStatus({ isBusy: true });
    /** @type {Status & {reading?: Reading}} */
    const { reading, ...after } = await readPhoto(file, rules).then(
      ({ reading, advice }) => (advice ? { message: t(`camera.advice.${advice}`) } : { reading }),
      (error) => statusAfter(error, () => read(file)),
    );
    if (number !== count.current) return;
    setStatus(after);
    if (reading) deliver(reading);
  }

  /** The player has gone on without it. */
  function dismiss() {
    count.current++;
    setStatus({});
  }

  return { status, read, dismiss };
}

/** @type {(error: unknown, retry: () => unknown) => Status} */
function statusAfter(error, retry) {
  if (error instanceof BackendError) return { message: error.message, retry };
  if (!(error instanceof PhotoProblem)) throw error;
  const message = t(`camera.problem.${error.reason}`);
  return PASSING.includes(error.reason) ? { message, retry } : { message };
}

/**
 * These are file inputs, which need no secure context and no permission. Only a phone or a tablet
 * opens its camera for one.
 * @param {{onChoose: (file: File) => unknown, isCompact?: boolean, isPrimary?: boolean}} props
 */
export function PhotoButtons({ onChoose, isCompact, isPrimary }) {
  const hasCamera = matchMedia("(any-pointer: coarse)").matches;
  const sources = /** @type {const} */ ([
    { icon: "camera", label: t("camera.take"), capture: "environment" },
    { icon: "photo", label: t("camera.choose"), capture: undefined },
  ]).slice(hasCamera ? 0 : 1);
  return sources.map(({ icon, label, capture }, place) => (
    <FileButton
      icon={icon}
      {...(isCompact
        ? { kind: "round", title: label, "aria-label": label }
        : { kind: isPrimary && !place ? "primary" : "", label })}
      input={{ accept: "image/*", capture, onClick: startWorker }}
      onChoose={(file) => void onChoose(file)}
    />
  ));
}

/** @param {{status: Status, reading: Reading | null, isRack: boolean}} props */
export function PhotoStatus({ status: { isBusy, message, retry }, reading, isRack }) {
  const isLoading = isBusy && loaded.value < 1;
  const doing = t(isLoading ? "camera.loading" : "camera.reading");
  const ref = useRef(/** @type {any} */ (null));
  useOnChange(() => message && ref.current.scrollIntoView({ block: "nearest" }), [message]);
  return (
    <div class="photo-status" ref={ref}>
      <p class="muted" role="status">
        {isBusy ? doing : reading?.photo && <Summary reading={reading} isRack={isRack} />}
      </p>
      {isBusy && (
        <progress key={isLoading} aria-label={doing} {...(isLoading && { value: loaded.value })} />
      )}
      <Alert message={message} />
      {retry && <Button label={t("app.retry")} onClick={() => void retry()} />}
    </div>
  );
}

/** @param {{reading: Reading, isRack: boolean}} props */
function Summary({ reading, isRack }) {
  const tiles = t("camera.tiles", { count: reading.tiles.length });
  const count = doubtsIn(reading).length;
  return (
    <>
      <strong>
        {isRack ? `${tiles}.` : t("camera.in_rows", { tiles, count: reading.rows.length })}
      </strong>{" "}
      {count > 0 && <span class="visually-hidden">{t("camera.doubts", { count })} </span>}
      {t("camera.how")}
    </>
  );
}
