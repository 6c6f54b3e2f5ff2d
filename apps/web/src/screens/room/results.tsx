import type { LiveRace } from "@tilerace/client";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { kitOf } from "../../boards/kits.ts";
import { Emoji } from "../../controls/emoji.tsx";
import { SitePage } from "../../controls/site-page.tsx";
import { announce, clearToasts } from "../../controls/toasts.tsx";
import { HomeLink, TopBar } from "../../controls/top-bar.tsx";
import { t } from "../../language/index.ts";
import { ResultsTable, verdictOf } from "../race/results-table.tsx";
import { Chat } from "./chat.tsx";
import { JoinPoster } from "./projected-lobby.tsx";
import { ReadyButton } from "./ready-button.tsx";
import { SavedRace } from "./saved-race.tsx";
import { SeriesScore, Tally } from "./tally.tsx";
import type { Room } from "./use-room.ts";

interface ResultsProps {
  room: Room;
  view: LiveRace;
  isProjected: boolean;
  onBack: () => void;
}

export function Results({ room, view, isProjected, onBack }: ResultsProps): JSX.Element {
  const { race, seat, seed } = view;
  const { Review } = kitOf(race.setup.game);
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
        <Emoji name="trophy" />
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {t("results.title")}
          </h2>
          <p>{verdictOf(view)}</p>
        </div>
      </div>
      <SeriesScore room={room} />
      <ResultsTable view={view} race={race} />
      {Review && racer?.finishedAt !== undefined && <Review first={race.setup.board} steps={racer.steps} />}
      {!isProjected && <SavedRace id={view.card.id} seat={seat} saved={view.saved} />}
      {seed && <p class="quiet seed">{t("results.seed", { seed })}</p>}
    </section>
  );

  if (isProjected) {
    return (
      <main class="projected after">
        <JoinPoster code={room.code} />
        {summary}
      </main>
    );
  }
  if (room.kind !== "friends") {
    const { game } = race.setup;
    const onwards = { quick: `quick/${game}`, daily: `daily/${game}`, ghost: "./" }[room.kind];
    return (
      <SitePage title={t(`kind.${room.kind}`)}>
        {summary}
        <a class="button primary large" href={onwards}>
          {t(`results.onwards.${room.kind}`)}
        </a>
      </SitePage>
    );
  }
  return (
    <>
      <TopBar>
        <HomeLink onLeave={() => room.player.leave()} />
        <h1>{t("room.title", { code: room.code })}</h1>
      </TopBar>
      <main class="page aftermath">
        <div class="stack">
          {summary}
          <ReadyButton room={room} label={t("results.rematch")} />
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>{t("results.tally")}</h2>
            <Tally room={room} />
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
