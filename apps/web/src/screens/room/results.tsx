import type { LiveRace } from "@tilerace/client";
import { winnersOf } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { kitOf } from "../../boards/kits.ts";
import { go } from "../../browser/address.ts";
import { api } from "../../browser/guest.ts";
import { Emoji } from "../../controls/emoji.tsx";
import { SitePage } from "../../controls/site-page.tsx";
import { announce, clearToasts, toastFailure } from "../../controls/toasts.tsx";
import { HomeLink, TopBar } from "../../controls/top-bar.tsx";
import { t } from "../../language/index.ts";
import { ResultsTable, verdictOf } from "../race/results-table.tsx";
import { Chat } from "./chat.tsx";
import { StandIn } from "./members.tsx";
import { JoinPoster } from "./projected-lobby.tsx";
import { ReadyButton, WaitingFor } from "./ready-button.tsx";
import { SavedRace } from "./saved-race.tsx";
import { summaryOf } from "./summary.ts";
import { SeriesScore, Tally } from "./tally.tsx";
import type { Room } from "./use-room.ts";

interface ResultsProps {
  room: Room;
  view: LiveRace;
  isProjected: boolean;
  /** Points that were shown, and that the server did not give. */
  lostPoints: number;
  onBack: () => void;
}

export function Results({ room, view, isProjected, lostPoints, onBack }: ResultsProps): JSX.Element {
  const { race, seat, seed } = view;
  const { game, rules } = race.setup;
  const { Review } = kitOf(game);
  const racer = race.racers[seat ?? -1];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current!.focus({ preventScroll: true });
    clearToasts();
    announce(verdictOf(view));
  }, []);

  const summary = (
    <section class="panel stack results">
      <div class="verdict">
        <Emoji name={winnersOf(race).length > 0 ? "trophy" : "puzzle"} />
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {t("results.title")}
          </h2>
          <p>{verdictOf(view)}</p>
        </div>
      </div>
      <SeriesScore room={room} />
      <ResultsTable view={view} race={race} />
      {lostPoints > 0 && <p class="quiet">{t("race.rescored", { count: lostPoints })}</p>}
      {Review && racer?.finishedAt !== undefined && <Review first={race.setup.board} steps={racer.steps} />}
      {!isProjected && <SavedRace id={view.card.id} seat={seat} saved={view.saved} />}
      {seed && <p class="quiet seed">{t("results.seed", { seed })}</p>}
    </section>
  );

  if (room.kind !== "friends") {
    const onwards = { quick: `quick/${game}`, daily: `daily/${game}`, ghost: "./" }[room.kind];
    // The day that was played, which after midnight is no longer today.
    const day = view.saved?.daily?.day;
    return (
      <SitePage title={t(`kind.${room.kind}`)}>
        {summary}
        <div class="ready-bar">
          <a class="button primary large" href={onwards}>
            {t(`results.onwards.${room.kind}`)}
          </a>
        </div>
        {day && (
          <button
            class="button"
            onClick={() =>
              api()
                .openDaily(game, day)
                .then((code) => go(`r/${code}`), toastFailure)
            }
          >
            {t("daily.practise")}
          </button>
        )}
      </SitePage>
    );
  }

  const nextRace = <p class="next-race">{t("results.nextRace", { summary: summaryOf(room.settings).join(" · ") })}</p>;
  if (isProjected) {
    return (
      <main class="projected after">
        <div class="stack">
          <JoinPoster room={room} />
          {nextRace}
          <WaitingFor room={room} />
        </div>
        {summary}
      </main>
    );
  }

  const { settings } = room;
  const isRematch =
    summaryOf({ game, board: view.card.board, rules }).join() ===
    summaryOf({ ...settings, series: 0, seed: "" }).join();
  return (
    <>
      <TopBar>
        <HomeLink onLeave={() => room.player.leave()} />
        <h1 class="with-code">{t("room.title", { code: room.code })}</h1>
      </TopBar>
      <main class="page results-page">
        <div class="stack">
          {summary}
          <ReadyButton room={room} label={t(isRematch ? "results.rematch" : "room.ready")}>
            {nextRace}
          </ReadyButton>
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>{t("results.tally")}</h2>
            <Tally room={room} />
            <StandIn room={room} />
            <button class="button" onClick={onBack}>
              {t(room.isHost ? "results.changeSettings" : "results.backToRoom")}
            </button>
          </section>
          <Chat room={room} />
        </div>
      </main>
    </>
  );
}
