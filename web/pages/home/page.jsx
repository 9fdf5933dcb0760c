/** The front page: the ways to play, the player's games, and everything else there is to do. */

import { api, ignoreRefusal } from "#backend";
import { canGoOn, fetchRating, InstallNote, OwnNameField, ownName } from "#features";
import { useHoldOffTaps, useOnChange, useRefresh, useRequest } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Button, Card, go, href, isApp, LinkButton, Page, Tiles, useAction } from "#ui";
import { CodeForm } from "./code-form.jsx";
import { ComputerGame } from "./computer-game.jsx";
import { LinkForm } from "./link-form.jsx";
import { dropMissingBots } from "./opponents.jsx";
import { DailyPuzzle, OtherPages } from "./other-pages.jsx";
import { Quit } from "./quit.jsx";
import { layoutOf, YourGames } from "./your-games.jsx";

const REFRESH_MS = 20_000;
const EVENING_SECONDS = 12 * 3600;

/** @param {{footer?: Children}} props */
export default function HomePage({ footer = <Quit /> }) {
  const { data: home, error, reload } = useRequest(api.home);
  // Only other people can change the list while it is being looked at.
  const isShared =
    home?.circles.length ||
    home?.tables.some(({ levels }) => levels.filter((one) => !one).length > 1);
  useRefresh(reload, Boolean(isShared) && REFRESH_MS);
  useOnChange(() => {
    if (home?.has_history) fetchRating().catch(ignoreRefusal);
    else stored.lastRating.value = null;
    if (home) dropMissingBots(home.bots);
  }, [home]);
  // The list pushes down what is beneath it.
  const aside = useHoldOffTaps([layoutOf(home), !error]);
  const run = useAction();
  const makeTable = (/** @type {object} */ table) =>
    run(async () => go(`/t/${(await api.makeTable({ name: ownName(), ...table })).code}`));
  const invite = () => makeTable({ settings: stored.friendsSetup.value });
  const [address, text] = mostUrgent(home) ?? [];
  return (
    <Page title="">
      <div class="hero">
        <div aria-hidden="true">
          <Tiles of="k7 b7 j r7" />
        </div>
        <h1>{t("app.name")}</h1>
        <p>{address ? <a href={href(address)}>{text}</a> : t("home.tagline")}</p>
      </div>
      <InstallNote />
      <div class="columns">
        <div class="stack">
          <Card>
            <ComputerGame makeTable={makeTable} bots={home?.bots} />
          </Card>
          <Card kind="friends">
            <Button kind="large" icon="people" label={t("home.play_friends")} onClick={invite} />
            {home?.can_find_game && (
              <LinkButton kind="large" icon="search" label={t("home.find")} to="/find" />
            )}
            <OwnNameField />
            {isApp ? <LinkForm /> : <CodeForm />}
          </Card>
        </div>
        <div class="stack">
          <DailyPuzzle />
          <div class="stack" ref={aside}>
            <YourGames home={home} hasFailed={Boolean(error)} reload={reload} />
            <OtherPages />
          </div>
        </div>
      </div>
      {footer}
    </Page>
  );
}

/**
 * A small phone must scroll to the list, so the top of the page leads to whatever is waiting.
 * @param {Partial<Api.Home>} [home]
 */
function mostUrgent({ tables = [], circles = [], events = [], invited = [], has_history } = {}) {
  const lost = tables.find(({ news }) => news === "displaced");
  const asked = tables.find(({ news }) => news === "must_answer");
  const askedIn = circles.find(({ requests }) => requests > 0);
  const tonight = events.find(({ created }) => Date.now() / 1000 - created < EVENING_SECONDS);
  const [due] = tables.filter(canGoOn).sort((a, b) => b.updated - a.updated);
  if (invited.some(({ id }) => !stored.homeNotesClosed.value.includes(id)))
    return ["/me", t("home.invitation_used")];
  if (asked) return [`/t/${asked.code}`, t("home.asking")];
  if (askedIn) return [`/c/${askedIn.id}`, t("home.asking_place")];
  if (due) return [`/t/${due.code}`, t("home.go_on")];
  if (tonight) return [`/e/${tonight.id}`, tonight.name];
  if (lost) return [`/t/${lost.code}`, t("home.seat_given")];
  const hasPlayed = has_history ?? stored.lastRating.isSet;
  if (!stored.lessonDone.value && !hasPlayed && !tables.some(({ status }) => status === "playing"))
    return ["/lesson", t("home.lesson_offer")];
}
