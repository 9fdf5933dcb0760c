/** Review: of a table's game (`?table=CODE&game=N`), or of a game file that is chosen or dropped. */

import { useLayoutEffect, useState } from "preact/hooks";
import { BackendError, ifRefused } from "#backend";
import { MAX_RECORD_BYTES } from "#constants";
import { OwnGames } from "#features";
import { usePopState, useWindowEvent } from "#hooks";
import { t } from "#i18n";
import {
  Alert,
  Button,
  Card,
  ErrorPage,
  FileButton,
  FullScreen,
  openDialog,
  Page,
  saveFile,
  Tiles,
  toast,
} from "#ui";
import { gameAtAddress, gameInFile, keptGame } from "./opened-game.js";
import { Viewer } from "./viewer.jsx";

/** @typedef {{game?: import("./opened-game.js").Game, isLoading?: boolean, failure?: string, problem?: string}} State */

export default function ReviewPage() {
  const [{ game, isLoading, failure, problem }, setState] = useState(
    /** @type {State} */ ({ isLoading: true }),
  );

  function followAddress() {
    if (keptGame()) return setState({ game: keptGame() });
    setState({ isLoading: true });
    gameAtAddress().then(
      (game) => setState({ game }),
      ifRefused(({ message }) => setState({ failure: message })),
    );
  }

  /** @param {File} chosen A review that is open stays open until this has proved to be a game. */
  async function open(chosen) {
    const refuse = (/** @type {string} */ problem) =>
      game ? void openDialog(t("review.open"), <p>{problem}</p>) : setState({ problem });
    if (chosen.size > MAX_RECORD_BYTES) return refuse(t("review.too_large"));
    if (game) toast(t("review.loading"));
    else setState({ isLoading: true });
    try {
      setState({ game: await gameInFile(chosen) });
    } catch (error) {
      if (!(error instanceof BackendError || error instanceof DOMException)) throw error;
      refuse(
        error instanceof BackendError && error.details.line !== 1
          ? error.message
          : t("review.not_a_record"),
      );
    }
  }

  useLayoutEffect(followAddress, []);
  usePopState(followAddress);
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
  });

  const title = t("review.title");
  if (failure) return <ErrorPage title={title} message={failure} />;
  if (isLoading)
    return (
      <Page title={title}>
        <p role="status">{t("review.loading")}</p>
      </Page>
    );
  if (game) {
    return (
      <FullScreen
        title={title}
        tools={
          <Button kind="small" label={t("results.download")} onClick={() => saveFile(game.file)} />
        }
      >
        <Viewer key={game} game={game} onOpen={open} />
      </FullScreen>
    );
  }
  return (
    <Page title={title}>
      <Card>
        <p>{t("review.open.text")}</p>
        {problem && <Alert message={problem} />}
        <div class="drop-zone stack">
          <div aria-hidden="true">
            <Tiles of="b7 b8 j" />
          </div>
          <FileButton kind="primary large" label={t("review.open")} onChoose={open} />
          <p class="muted">{t("review.open.drop")}</p>
        </div>
      </Card>
      <section class="card">
        <h2>{t("home.finished_games")}</h2>
        <OwnGames />
      </section>
    </Page>
  );
}
