import type { ContestPage, ContestSummary } from "@tilerace/protocol";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { Paged } from "../../ui/paged.tsx";
import { Fetched, SitePage } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { dateText } from "../../language/figures.ts";
import { language, t } from "../../language/index.ts";

type Named = Pick<ContestSummary, "format" | "title" | "code">;

export function nameOfContest({ format, title, code }: Named): string {
  if (title) return title;
  const room = t("room.title", { code });
  if (format === "room") return room;
  if (format === "party") return `${t("party.title")} · ${room}`;
  return format === "series" ? `${t("standings.series")} · ${room}` : t(`tournament.formats.${format}.name`);
}

export function factsOf({ format, title, code, game, createdAt }: Omit<ContestSummary, "entrants">): string {
  const kind = title && nameOfContest({ format, title: "", code });
  return [kind, format !== "party" && t(`game.${game}`), dateText(createdAt, language.value)]
    .filter(Boolean)
    .join(" · ");
}

export function ContestsScreen(): JSX.Element {
  const first = useLoaded(() => api().contests(), []);
  return (
    <SitePage title={t("contests.title")}>
      <section class="panel stack">
        <Fetched loaded={first}>
          {(page) => (page.contests.length > 0 ? <Pages first={page} /> : <p class="quiet">{t("contests.none")}</p>)}
        </Fetched>
      </section>
      <a class="button" href="t">
        {t("tournament.new")}
      </a>
    </SitePage>
  );
}

/** For a player's own page. It is not there until they have run something. */
export function Contests(): JSX.Element | null {
  const { value: first } = useLoaded(() => api().contests(), []);
  if (!first?.contests.length) return null;
  return (
    <section class="panel stack">
      <h2>{t("contests.title")}</h2>
      <Pages first={first} />
    </section>
  );
}

function Pages({ first }: { first: ContestPage }): JSX.Element {
  return (
    <Paged first={first} load={(before) => api().contests(before)} label={t("contests.older")}>
      {(pages) => (
        <ul class="races contests">
          {pages
            .flatMap(({ contests }) => contests)
            .map((contest) => (
              <li key={contest.id}>
                <a href={`contest/${contest.id}`}>
                  <b>
                    <bdi>{nameOfContest(contest)}</bdi>
                  </b>
                  <span>{t("room.racerCount", { count: contest.entrants })}</span>
                  <small>{factsOf(contest)}</small>
                </a>
              </li>
            ))}
        </ul>
      )}
    </Paged>
  );
}
