import type { DailyBoard, Day } from "@tilerace/protocol";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { go } from "../../browser/address.ts";
import { api } from "../../browser/guest.ts";
import { usePublicSite } from "../../browser/public-site.ts";
import { CopyButton } from "../../controls/copy-button.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { Fetched, SitePage } from "../../controls/site-page.tsx";
import { toastFailure } from "../../controls/toasts.tsx";
import { useLoaded } from "../../controls/use-loaded.ts";
import { clockTime, dateText } from "../../language/figures.ts";
import { language, t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";
import { gameNamed, GameTabs } from "./game-tabs.tsx";
import { TimeTable } from "./rank-table.tsx";

function daysAfter(day: Day, count: number): Day {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

export function Daily({ parts: [name] }: ScreenProps): JSX.Element {
  const game = gameNamed(name);
  const [daysBack, setDaysBack] = useState(0);
  const today = useLoaded(() => api().daily(game), []);
  const shown = useLoaded(
    async () => (today.value && daysBack > 0 ? api().daily(game, daysAfter(today.value.day, -daysBack)) : today.value),
    [today.value, daysBack],
  );

  return (
    <SitePage title={t("home.doors.daily.title")}>
      <GameTabs page="daily" game={game} />
      <div class="halves">
        <Fetched loaded={today}>{(board) => <Today board={board} />}</Fetched>
        {shown.value && (
          <section class="panel stack">
            <div class="row spread">
              <IconButton icon={ChevronLeft} label={t("daily.earlier")} onClick={() => setDaysBack(daysBack + 1)} />
              <h2>
                {new Date(shown.value.day).toLocaleDateString(language.value, { dateStyle: "long", timeZone: "UTC" })}
              </h2>
              <IconButton
                icon={ChevronRight}
                label={t("daily.later")}
                disabled={daysBack === 0}
                onClick={() => setDaysBack(daysBack - 1)}
              />
            </div>
            <TimeTable rows={shown.value.times} empty={t("daily.nobody")} />
            {shown.value.seed && (
              <a class="text-link" href={`play/${game}?seed=${encodeURIComponent(shown.value.seed)}`}>
                {t("solo.playThis")}
              </a>
            )}
          </section>
        )}
      </div>
    </SitePage>
  );
}

function Today({ board: { game, day, mine, finishers, endsAt } }: { board: DailyBoard }): JSX.Element {
  const { site } = usePublicSite();
  const play = (): Promise<void> =>
    api()
      .openDaily(game)
      .then((code) => go(`r/${code}`), toastFailure);
  const result =
    mine?.time !== undefined &&
    mine.rank &&
    `${clockTime(mine.time, 2)} · ${t("daily.rank", { rank: mine.rank, all: finishers })}`;

  return (
    <section class="panel stack">
      <h2>{t("daily.today")}</h2>
      {result ? <p class="big-figure">{result}</p> : <p>{t(mine ? "daily.spent" : "daily.text")}</p>}
      {result && (
        <CopyButton
          label={t("daily.share")}
          text={`${t("daily.shareLine", { game: t(`game.${game}`), day, result })} ${site}daily/${game}`}
        />
      )}
      <button class={mine ? "button" : "button primary large"} onClick={play}>
        {t(mine ? "daily.practise" : "daily.play")}
      </button>
      <p class="quiet">{t("daily.next", { time: dateText(endsAt, language.value) })}</p>
    </section>
  );
}
