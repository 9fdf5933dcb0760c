/** A board's elements and buttons. The board itself fills `.cloth` and `.shelves` with tiles. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#i18n";
import { Button, Icon, IconButton, Tile } from "#ui";
import { keepFocusOnBoard } from "./focus.js";
import { StatusLine } from "./status.jsx";

/** @import { Board } from "./board.js" */

const SHORTCUTS = {
  undo: "Control+Z",
  redo: "Control+Shift+Z Control+Y",
  reset: "X",
  runs: "R",
  groups: "G",
  sets: "S",
};
const SORT_PICTURES = { runs: ["b1", "b2", "b3"], groups: ["k7", "o7", "r7"] };

/**
 * A button among `children` is also pressed by the keys in its `aria-keyshortcuts`.
 * @param {{board: Board, children?: Children, [attribute: string]: any}} props
 */
export function BoardView({ board, children, ...attributes }) {
  const root = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => board.mount(root.current), [board]);
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Escape" && board.escape();
  return (
    <section
      ref={root}
      class="board"
      tabindex={-1}
      aria-label={t("board.name")}
      onKeyDown={onKeyDown}
      {...attributes}
    >
      <div class="felt">
        <div class="scroller" data-zone="table" role="group" aria-label={t("board.table")}>
          <div class="cloth">
            <button type="button" class="new-set-spot">
              <Icon name="plus" />
              {t("board.new_set")}
            </button>
          </div>
        </div>
        <IconButton
          kind="pager up"
          icon="back"
          label={t("board.scroll_up")}
          onClick={() => board.viewport.scrollPage(-1)}
        />
        <IconButton
          kind="pager down"
          icon="next"
          label={t("board.scroll_down")}
          onClick={() => board.viewport.scrollPage(1)}
        />
        <button type="button" class="button new-set" data-repeats>
          <Icon name="plus" />
          {t("board.new_set")}
        </button>
        <Button
          kind="zoom-out"
          icon="zoom_out"
          label={t("board.zoom_out")}
          onClick={() => board.viewport.zoomOut()}
        />
      </div>
      <StatusLine status={board.status} />
      {/* Whoever reaches for their rack has seen enough of a replay. */}
      <div class="rack" onClick={() => board.steps.isReplaying && board.steps.close()}>
        <div class="shelves" data-zone="rack" role="group" />
      </div>
      <div class="actions">{children}</div>
      <Tools board={board} />
      <StepControls steps={board.steps} />
    </section>
  );
}

/** @param {{board: Board}} props */
const Tools = ({ board }) => (
  <div class="tools">
    <div>
      {
        /** @type {const} */ (["undo", "redo", "reset"]).map((step) => (
          <IconButton
            icon={step}
            label={t(`board.${step}`)}
            aria-keyshortcuts={SHORTCUTS[step]}
            repeats={step !== "reset"}
            disabled={!board.can.value[step]}
            kind={step}
            onClick={() => board.takeStep(step)}
          />
        ))
      }
    </div>
    <div>
      {
        /** @type {const} */ (["runs", "groups"]).map((order) => (
          <Button
            kind="sorter"
            title={t(`board.sort_${order}`)}
            aria-label={t(`board.sort_${order}`)}
            aria-keyshortcuts={SHORTCUTS[order]}
            disabled={!board.can.value.sort}
            onClick={() => board.sort(order)}
          >
            {SORT_PICTURES[order].map((face) => (
              <Tile face={face} />
            ))}
          </Button>
        ))
      }
      {board.can.value.sortSets && (
        <IconButton
          icon="sets"
          label={t("board.sort_sets")}
          aria-keyshortcuts={SHORTCUTS.sets}
          disabled={!board.can.value.sort}
          onClick={() => board.sort("sets")}
        />
      )}
    </div>
  </div>
);

/** @param {{steps: Board["steps"]}} props */
function StepControls({ steps }) {
  const controls = steps.controls.value;
  if (!controls) return null;
  const isLast = controls.step === controls.steps;
  return (
    <div class="step-player" role="group" aria-label={t("steps.title")} ref={keepFocusOnBoard}>
      <IconButton
        icon="close"
        label={t(controls.hasOwnPlay ? "steps.return" : "dialog.close")}
        onClick={() => steps.close()}
      />
      <span class="count">{t("steps.count", { step: controls.step, steps: controls.steps })}</span>
      <IconButton
        icon="back"
        label={t("steps.back")}
        repeats
        disabled={controls.isFirst}
        onClick={() => steps.back()}
      />
      <Button
        kind="next"
        repeats
        disabled={isLast}
        label={t("steps.next")}
        onClick={() => steps.next()}
      />
      <IconButton
        icon="skip"
        label={t("steps.skip")}
        disabled={isLast}
        onClick={() => steps.skip()}
      />
    </div>
  );
}
