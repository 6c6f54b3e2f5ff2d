import type { ContestPage, ContestSummary } from "@tilerace/protocol";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { Paged } from "../../ui/paged.tsx";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import styles from "../race-list.module.css";

export function nameOfContest({ format, title, code }: Pick<ContestSummary, "format" | "title" | "code">): string {
  if (title) return title;
  const room = t("room.title", { code });
  if (format === "room") return room;
  if (format === "party") return `${t("party.title")} · ${room}`;
  return format === "series" ? `${t("standings.series")} · ${room}` : t(`tournament.formats.${format}.name`);
}

export function describeContest({ format, title, code, game, createdAt }: Omit<ContestSummary, "entrants">): string {
  const kind = title && nameOfContest({ format, title: "", code });
  return [kind, format !== "party" && t(`game.${game}`), dateText(createdAt, language.value)]
    .filter(Boolean)
    .join(" · ");
}

export function ContestList({ first }: { first: ContestPage }): JSX.Element {
  return (
    <Paged first={first} load={(before) => api().call("GET contests", { before })} label={t("contests.older")}>
      {(pages) => (
        <ul class={styles.races}>
          {pages
            .flatMap(({ contests }) => contests)
            .map((contest) => (
              <li key={contest.id}>
                <a href={`contest/${contest.id}`}>
                  <b>
                    <bdi>{nameOfContest(contest)}</bdi>
                  </b>
                  <span>
                    {t(contest.format === "challenge" ? "classEvent.pupilCount" : "room.racerCount", {
                      count: contest.entrants,
                    })}
                  </span>
                  <small class="quiet">{describeContest(contest)}</small>
                </a>
              </li>
            ))}
        </ul>
      )}
    </Paged>
  );
}
