import type { OccasionPage, OccasionSummary } from "@tilerace/protocol";
import type { JSX } from "preact";
import { api } from "../../browser/guest.ts";
import { Paged } from "../../controls/paged.tsx";
import { Fetched, SitePage } from "../../controls/site-page.tsx";
import { useLoaded } from "../../controls/use-loaded.ts";
import { dateText } from "../../language/figures.ts";
import { language, t } from "../../language/index.ts";

type Named = Pick<OccasionSummary, "format" | "title" | "code">;

export function nameOfOccasion({ format, title, code }: Named): string {
  return title || (format === "room" ? t("room.title", { code }) : t(`tournament.formats.${format}.name`));
}

export function factsOf({ format, title, code, game, createdAt }: Omit<OccasionSummary, "entrants">): string {
  const kind = title && nameOfOccasion({ format, title: "", code });
  return [kind, t(`game.${game}`), dateText(createdAt, language.value)].filter(Boolean).join(" · ");
}

export function OccasionsScreen(): JSX.Element {
  const first = useLoaded(() => api().occasions(), []);
  return (
    <SitePage title={t("occasions.title")}>
      <section class="panel stack">
        <Fetched loaded={first}>
          {(page) => (page.occasions.length > 0 ? <Pages first={page} /> : <p class="quiet">{t("occasions.none")}</p>)}
        </Fetched>
      </section>
      <a class="button" href="t">
        {t("tournament.new")}
      </a>
    </SitePage>
  );
}

/** For a player's own page. It is not there until they have run something. */
export function Occasions(): JSX.Element | null {
  const { value: first } = useLoaded(() => api().occasions(), []);
  if (!first?.occasions.length) return null;
  return (
    <section class="panel stack">
      <h2>{t("occasions.title")}</h2>
      <Pages first={first} />
    </section>
  );
}

function Pages({ first }: { first: OccasionPage }): JSX.Element {
  return (
    <Paged first={first} load={(before) => api().occasions(before)} label={t("occasions.older")}>
      {(pages) => (
        <ul class="races occasions">
          {pages
            .flatMap(({ occasions }) => occasions)
            .map((occasion) => (
              <li key={occasion.id}>
                <a href={`occasion/${occasion.id}`}>
                  <b>
                    <bdi>{nameOfOccasion(occasion)}</bdi>
                  </b>
                  <span>{t("room.racerCount", { count: occasion.entrants })}</span>
                  <small>{factsOf(occasion)}</small>
                </a>
              </li>
            ))}
        </ul>
      )}
    </Paged>
  );
}
