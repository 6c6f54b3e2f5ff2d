import type { Millis } from "@tilerace/engine";
import { daysAfter, type DailyBoard, type Day } from "@tilerace/protocol";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { Button, IconButton, TextLink } from "../../ui/button.tsx";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded, useRefreshed } from "../../ui/use-loaded.ts";
import { clockTime, dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { gameNamed, GameTabs } from "./game-tabs.tsx";
import { TimeTable } from "./rank-table.tsx";
import { openDailyRoom } from "../../room/open-room.ts";

/** The page polls, because only the server knows when its day changes. */
const REFRESH_INTERVAL: Millis = 10_000;

export default function Daily({ name }: { name?: string }): JSX.Element {
  const game = gameNamed(name);
  const today = useRefreshed(() => api().call("GET daily/:game", { game }), REFRESH_INTERVAL);
  const [pastDay, choosePastDay] = useState<Day>();

  return (
    <SitePage title={t("home.doors.daily.title")}>
      <GameTabs page="daily" game={game} />
      <WhenLoaded loaded={today}>
        {(board) => (
          <div class="two-columns">
            <Today board={board} />
            <Times today={board} pastDay={pastDay} onChoose={choosePastDay} />
          </div>
        )}
      </WhenLoaded>
    </SitePage>
  );
}

function Today({ board }: { board: DailyBoard }): JSX.Element {
  return (
    <Panel title={t("daily.today")}>
      {board.streak > 0 && (
        <p class="row tip">
          <Emoji name="fire" />
          {t("daily.streak", { count: board.streak })}
        </p>
      )}
      <Attempt board={board} />
      <p class="quiet">{t("daily.next", { time: dateText(board.endsAt, language.value) })}</p>
    </Panel>
  );
}

/** The player's attempt, which is still to come, running or over. */
function Attempt({ board: { game, day, mine, finishers } }: { board: DailyBoard }): JSX.Element {
  const { site } = usePublicSite();

  if (!mine) {
    return (
      <>
        <p>{t("daily.text")}</p>
        <Button primary large label={t("daily.play")} onClick={() => openDailyRoom(game)} />
      </>
    );
  }
  if (mine.room) {
    return (
      <>
        <p>{t("daily.running")}</p>
        <Button primary large label={t("daily.resume")} onClick={() => navigate(`r/${mine.room}`)} />
      </>
    );
  }

  const { time, rank } = mine;
  const result = time !== undefined && rank && `${clockTime(time, 2)} · ${t("daily.rank", { rank, all: finishers })}`;
  return (
    <>
      {result ? <p class="big-figure">{result}</p> : <p>{t("daily.spent")}</p>}
      {result && (
        <CopyButton
          label={t("daily.share")}
          text={`${t("daily.shareLine", { game: t(`game.${game}`), day, result })} ${site}daily/${game}`}
        />
      )}
      <Button label={t("daily.practise")} onClick={() => openDailyRoom(game, day)} />
    </>
  );
}

interface TimesProps {
  today: DailyBoard;
  pastDay: Day | undefined;
  onChoose: (pastDay: Day | undefined) => void;
}

function Times({ today, pastDay, onChoose }: TimesProps): JSX.Element {
  const past = useLoaded(
    async () => (pastDay ? api().call("GET daily/:game", { game: today.game, day: pastDay }) : today),
    [pastDay],
  );
  const day = pastDay ?? today.day;

  function turn(days: number): void {
    const next = daysAfter(day, days);
    onChoose(next < today.day ? next : undefined);
  }

  return (
    <section class="panel stack">
      <div class="row spread">
        <IconButton icon={ChevronLeft} label={t("daily.earlier")} onClick={() => turn(-1)} />
        <h2>{new Date(day).toLocaleDateString(language.value, { dateStyle: "long", timeZone: "UTC" })}</h2>
        <IconButton icon={ChevronRight} label={t("daily.later")} disabled={!pastDay} onClick={() => turn(1)} />
      </div>
      <WhenLoaded loaded={pastDay ? past : { value: today }}>
        {(board) => (
          <>
            <TimeTable rows={board.times} empty={t("daily.nobody")} />
            {board.seed && (
              <TextLink label={t("solo.playThis")} href={`play/${today.game}?seed=${encodeURIComponent(board.seed)}`} />
            )}
          </>
        )}
      </WhenLoaded>
    </section>
  );
}
