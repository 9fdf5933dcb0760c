/** The turn timer and the score sheet, with the forms that change them. */

import { useRef, useState } from "preact/hooks";
import { api } from "#backend";
import { RacksForm } from "#features/racks/racks-form.jsx";
import { useHoldOffTaps, useOnChange } from "#hooks";
import { list, t } from "#i18n";
import { isEqual } from "#model/equal.js";
import { blankRacks, termsOf } from "#model/sheet.js";
import { stored } from "#storage";
import { ask, Button, Card, closeDialogs, confirm, Dialog, toast } from "#ui";
import { asRequest, currentDrafts, currentSheet, saveSheet, setDraft, switchTo } from "../store.js";
import { rulesOf, usualTerms } from "../terms.js";
import { hasTimer, pauseTimer, Timer } from "../timer.jsx";
import { Scores } from "./scores.jsx";
import { TermsForm } from "./terms-form.jsx";

/** @import { Form, Sheet } from "#model/sheet.js" */

/** @param {{menu: (scoreRacks?: () => void) => Children}} props it goes between the timer and the scores */
export function ScoreSheet({ menu }) {
  const [sheet, { open, forms }] = [currentSheet(), currentDrafts()];
  /** The form that is open in this tab, and the sheet as it was then. */
  const [editing, setEditing] = useState({ form: open, sheet });
  const [isAsking, setAsking] = useState(false);
  const [isScoringNext, setScoringNext] = useState(false);
  const isSaving = useRef(false);
  const isOvertaken =
    editing.form !== null &&
    !(forms[editing.form] && meansTheSame(editing.form, editing.sheet, sheet));
  const form = sheet ? (isOvertaken ? null : editing.form) : "setup";
  const ref = useHoldOffTaps([JSON.stringify(sheet), form === "setup"]);
  const close = () => setEditing({ form: null, sheet });

  /** @type {(which: Form, typed?: unknown) => void} */
  function edit(which, typed = forms[which] ?? untouched(which, sheet)) {
    setDraft(which, typed, true);
    if (which !== editing.form || isOvertaken) setEditing({ form: which, sheet });
  }

  /** @param {Parameters<typeof saveSheet>} change */
  async function save(...change) {
    isSaving.current = true;
    const isSaved = await saveSheet(...change).finally(() => {
      isSaving.current = false;
    });
    if (!ref.current) return;
    if (!isSaved) return toast(t("sheet.changed_elsewhere"));
    close();
    // A match begins with the timer, which is at the top.
    const preventScroll = change[0] === "setup";
    if (preventScroll) scrollTo({ top: 0 });
    requestAnimationFrame(() => ref.current?.querySelector("h2")?.focus({ preventScroll }));
  }

  /** @param {Form} which A new match's terms and the next game's racks wait, in case closing was a slip. */
  async function cancel(which) {
    const isTouched = !isEqual(forms[which], untouched(which, sheet));
    const mustAsk = isTouched && which !== "next" && which !== "setup" && !isSaving.current;
    setAsking(mustAsk);
    const carriesOn = mustAsk && !(await confirm("sheet.discard", { no: t("sheet.discard.no") }));
    setAsking(false);
    if (carriesOn) return;
    setScoringNext(false);
    close();
    setDraft(which, isTouched && !mustAsk ? forms[which] : undefined, false);
  }

  /** @type {(from: Sheet, place: number) => Promise<void>} */
  async function deleteGame(from, place) {
    const [title, text] = [t("sheet.delete.title", { number: place + 1 }), t("sheet.delete.text")];
    if (await ask({ title, text, yes: t("sheet.delete") }))
      await save(place, from, from.games.toSpliced(place, 1));
  }

  /** With no sheet yet, the players come first. */
  function scoreRacks() {
    const isReady = sheet && form !== "setup";
    setScoringNext(!isReady);
    if (!isReady) return ref.current.querySelector(".players input").focus();
    pauseTimer(sheet);
    edit("next");
  }

  useOnChange(() => isScoringNext && form === null && scoreRacks(), [editing]);
  useOnChange(() => {
    if (!isOvertaken || isSaving.current) return;
    closeDialogs();
    close();
    toast(t("sheet.changed_elsewhere"));
  }, [isOvertaken]);

  let content;
  if (!sheet || form === "setup") {
    // The old sheet, if there is one, is kept until the new match starts.
    content = (
      <>
        {menu(scoreRacks)}
        <Card heading={t("sheet.title")}>
          <p aria-live="polite">{t(isScoringNext ? "sheet.players_first" : "sheet.intro")}</p>
          <TermsForm
            terms={forms.setup ?? untouched("setup", sheet)}
            played={0}
            label={t("sheet.begin")}
            autofocus={Boolean(sheet)}
            onChange={(typed) => edit("setup", typed)}
            onSubmit={(terms) => save("setup", terms, [])}
          />
          {sheet && (
            <Button kind="quiet" label={t("dialog.cancel")} onClick={() => cancel("setup")} />
          )}
        </Card>
      </>
    );
  } else {
    const place = typeof form === "number" ? form : sheet.games.length;
    content = (
      <>
        {hasTimer(sheet) && <Timer sheet={sheet} />}
        {menu(sheet.tally.over ? undefined : scoreRacks)}
        <Scores
          sheet={sheet}
          onAdd={scoreRacks}
          onEdit={edit}
          onPlayOn={(rounds) => save(null, { ...sheet, rounds }, sheet.games)}
        />
        {stored.sheets.value.slice(1).map((other) => (
          <Button
            label={t("sheet.switch", { names: list(other.names) })}
            onClick={() => switchTo(other)}
          />
        ))}
        {form !== null && !isAsking && (
          <Dialog
            title={
              form === "terms" ? t("sheet.change_terms") : t("sheet.game", { number: place + 1 })
            }
            onClose={() => cancel(form)}
          >
            {form === "terms" ? (
              <TermsForm
                terms={forms.terms}
                played={sheet.games.length}
                label={t("sheet.save")}
                onChange={(typed) => edit(form, typed)}
                onSubmit={(terms) => save(form, terms, sheet.games)}
              />
            ) : (
              <RacksForm
                names={sheet.names}
                rules={rulesOf(sheet)}
                racks={forms[form]}
                help={t("sheet.entry.help")}
                score={async (racks) =>
                  (await api.tally(asRequest(sheet, [racks]))).results[0].scores
                }
                onChange={(typed) => edit(form, typed)}
                onSubmit={(racks) => save(form, sheet, sheet.games.toSpliced(place, 1, racks))}
                onDelete={place < sheet.games.length ? () => deleteGame(sheet, place) : undefined}
              />
            )}
          </Dialog>
        )}
      </>
    );
  }
  return (
    <div class="sheet" ref={ref}>
      {content}
    </div>
  );
}

/** @type {(form: Form, sheet?: Sheet) => unknown} what a form holds before anything is typed */
function untouched(form, sheet) {
  if (!sheet) return usualTerms();
  if (form === "next") return blankRacks(sheet.names.length);
  return typeof form === "number" ? sheet.games[form] : termsOf(sheet);
}

/**
 * A new match was agreed to for the scores then on show, and racks are of one game.
 * @type {(form: Form, before?: Sheet, now?: Sheet) => boolean}
 */
function meansTheSame(form, before, now) {
  if (form === "setup") return isEqual(before, now);
  if (!before || before.id !== now?.id) return false;
  if (form === "next") return now.games.length <= before.games.length;
  return form === "terms" || isEqual(before.games[form], now.games[form]);
}
