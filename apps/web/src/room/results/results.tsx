import type { LiveRace } from "@tilerace/client";
import type { JSX } from "preact";
import { isSmall } from "../../platform/media.ts";
import { SitePage } from "../../ui/site-page.tsx";
import { t } from "../../platform/language/index.ts";
import { Chat } from "../chat.tsx";
import { BoardResults } from "../homework/board-results.tsx";
import { ActingHostNotice } from "../members.tsx";
import { NextUp, Tips } from "../next-up.tsx";
import { isPartyOver, PartyTrack } from "../party.tsx";
import { RoomPoster } from "../projected-lobby.tsx";
import { ReadyButton, WaitingFor } from "../ready-button.tsx";
import { describeSettings } from "../describe-settings.ts";
import type { Room } from "../use-room.ts";
import { WinsList } from "../wins.tsx";
import { ContestTable } from "./contest-table.tsx";
import { FinalMoment } from "./final-moment.tsx";
import { Rematch } from "./rematch.tsx";
import { Summary, type SummaryProps } from "./summary.tsx";
import { RoomPage } from "../room-page.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import { openDailyRoom } from "../open-room.ts";
import readyButtonStyles from "../ready-button.module.css";
import projectorStyles from "../projector.module.css";
import roomPageStyles from "../room-page.module.css";

/** With a delay, a spectator's race can be older than the room's contest, whose score is then not this race's. */
function withContestOf({ seat, card }: LiveRace, room: Room): Room {
  const isOlder = card.stakes && room.contest?.played !== card.stakes.round + 1;
  return seat === undefined && room.settings.delay > 0 && isOlder ? { ...room, contest: undefined } : room;
}

/** A race's summary, and the buttons for what to do next. */
export function Results({ onBack, ...props }: SummaryProps & { onBack: () => void }): JSX.Element | null {
  const { view, isProjected } = props;
  const room = withContestOf(view, props.room);
  // The race's end arrives just before the room's state that counts it.
  if (room.phase === "racing" && room.settings.delay === 0) return null;

  const { game, rules } = view.race.setup;
  const summary = <Summary {...props} room={room} />;

  if (room.kind === "homework") return <BoardResults view={view} onBack={room.tournament?.onBack} />;
  if (room.kind === "heat") {
    return (
      <SitePage title={room.tournament?.lesson ?? t("kind.heat")}>
        {summary}
        {room.tournament && (
          <div class={readyButtonStyles.readyBar}>
            {room.tournament.isOneOfHeats && (
              <small>{t(room.tournament.lesson ? "classEvent.wholeClass" : "tournament.oneOfHeats")}</small>
            )}
            <Button primary large label={t("race.standings")} onClick={room.tournament.onBack} />
          </div>
        )}
      </SitePage>
    );
  }

  if (room.kind === "daily") {
    // The day that was played, which after midnight is no longer today.
    const day = view.saved?.daily?.day;
    return (
      <SitePage title={t("kind.daily")}>
        {summary}
        <div class={readyButtonStyles.readyBar}>
          <Button primary large label={t("results.onwards.daily")} href={`daily/${game}`} />
        </div>
        {day && <Button label={t("daily.practise")} onClick={() => openDailyRoom(game, day)} />}
      </SitePage>
    );
  }

  if (room.kind !== "friends") {
    return (
      <SitePage title={t(`kind.${room.kind}`)}>
        {summary}
        <Rematch room={room} view={view} />
      </SitePage>
    );
  }

  const hasChampion = room.contest?.format === "series" && room.contest.phase === "over";
  if (isProjected) {
    return (
      <main class={`${projectorStyles.projected} ${projectorStyles.after}`} data-projected>
        <div class="stack">
          {hasChampion ? <FinalMoment view={view} /> : <RoomPoster room={room} />}
          <NextUp room={room} />
          <WaitingFor room={room} />
        </div>
        {summary}
      </main>
    );
  }

  const { settings, party, contest } = room;
  const isRematch =
    describeSettings({ game, board: view.card.board, rules }).join() ===
    describeSettings({ ...settings, series: 0, seed: "", timeLimit: 0 }).join();
  const isOver = isPartyOver(room);
  const label = t(isOver ? "party.again" : isRematch && !party ? "results.rematch" : "room.ready");
  const about = (
    <section class="panel stack">
      <h2>{t((party && !isOver) || contest?.format === "series" ? "settings.title" : "results.tally")}</h2>
      {party && !isOver ? (
        <>
          <PartyTrack party={party} />
          <Tips room={room} />
        </>
      ) : (
        contest?.format !== "series" && <WinsList room={room} />
      )}
      {contest?.format === "room" && contest.played > 1 && contest.standings.length > 2 && (
        <ContestTable contest={contest} me={room.me?.id} />
      )}
      <ActingHostNotice room={room} />
      <Button label={t(room.isHost ? "results.changeSettings" : "results.backToRoom")} onClick={onBack} />
      {room.me?.id === room.maker && <TextLink label={t("contests.title")} href="contests" target="_blank" />}
    </section>
  );
  return (
    <RoomPage room={room} layout="results">
      <div class={`stack ${roomPageStyles.main}`}>
        {summary}
        {isSmall.value && about}
      </div>
      <div class={`stack ${roomPageStyles.aside}`}>
        {!isSmall.value && about}
        <Chat room={room} />
        <ReadyButton room={room} label={label}>
          <NextUp room={room} />
        </ReadyButton>
      </div>
    </RoomPage>
  );
}
