import { MAX_RACERS } from "@tilerace/engine";
import type { EntrantView, TournamentView } from "@tilerace/protocol";
import { Ellipsis, MicOff } from "lucide-preact";
import type { JSX } from "preact";
import { racerColour, teamColour } from "../../ui/colours.ts";
import { IconButton } from "../../ui/button.tsx";
import { t } from "../../platform/language/index.ts";
import { WithTypedName } from "../../room/hosting/participant-fields.tsx";
import { nameOf, RacerName, teamName } from "../../ui/racer-name.tsx";
import { Podium } from "../../race/results/podium.tsx";
import { finalOutcomeOf } from "../../race/results/outcome.ts";
import membersStyles from "../../room/members.module.css";
import styles from "./standings.module.css";

export function colourOf({ entrant, team }: Pick<EntrantView, "entrant" | "team">): string {
  return team === undefined ? racerColour(entrant) : teamColour(team);
}

interface EntrantListProps {
  tournament: TournamentView;
  entrants: EntrantView[];
  onChoose?: (entrant: number) => void;
}

/** Before the start it is a list of who has come. */
export function EntrantList({ tournament, entrants, onChoose }: EntrantListProps): JSX.Element {
  const { me, phase, format, rounds } = tournament;
  const isRanked = phase !== "waiting";
  const absentLast = entrants.toSorted((one, other) => Number(one.isAbsent ?? 0) - Number(other.isAbsent ?? 0));
  return (
    <ol
      class={`${membersStyles.members} ${styles.entrants}`}
      data-part="entrants"
      aria-label={t(isRanked ? "race.standings" : "tournament.entrants")}
    >
      {absentLast.map((each) => {
        const { entrant, place, points, races, gained, team, isOut, hasLeft, isAbsent, muted } = each;
        return (
          <li
            key={entrant}
            style={{ "--colour": colourOf(each) }}
            data-away={isOut ?? hasLeft ?? isAbsent}
            data-own={entrant === me?.entrant}
          >
            {isRanked && <b class={styles.rank}>{isAbsent ? "–" : place}</b>}
            <WithTypedName typedName={onChoose && each.typedName}>
              <RacerName entrant={each} isMe={entrant === me?.entrant} />
            </WithTypedName>
            {onChoose && each.coHost && <small class="tag">{t("hosting.coHost")}</small>}
            <span class="grow" />
            {muted && onChoose && <MicOff role="img" aria-label={t("room.isMuted")} />}
            {team !== undefined && (
              <small class="tag" style={{ background: teamColour(team) }}>
                {teamName(team)}
              </small>
            )}
            {phase === "running" && !isAbsent && (isOut ?? hasLeft) && (
              <small>{t(isOut ? "tournament.out" : "room.hasLeft")}</small>
            )}
            {isAbsent && <small>{t("contests.outcomes.absent")}</small>}
            {isRanked && format === "challenge" && (
              <small>{t("standings.someOf", { played: races, all: rounds })} ·</small>
            )}
            {phase === "running" && (format === "rounds" || format === "arena") && !!gained && gained < points && (
              <small class={styles.gained}>+{gained}</small>
            )}
            {isRanked && !isAbsent && <b>{t("race.points", { count: points })}</b>}
            {onChoose && (
              <IconButton
                icon={Ellipsis}
                label={t("room.optionsFor", { name: nameOf(each) })}
                onClick={() => onChoose(entrant)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The winner in words, and the podium. */
export function Winners({ tournament: { format, standings, teams, me } }: { tournament: TournamentView }): JSX.Element {
  const finalists = standings.map((each) => {
    const { entrant, avatar, team, place, points } = each;
    const racers = [{ avatar, colour: entrant % MAX_RACERS }];
    return { place, points, team, racers, name: nameOf(each), colour: colourOf(each), isMe: entrant === me?.entrant };
  });
  const outcome = finalOutcomeOf(format, finalists, teams);
  return (
    <>
      <p class={`highlight ${styles.winner}`}>{outcome.verdict}</p>
      <Podium {...outcome} />
    </>
  );
}
