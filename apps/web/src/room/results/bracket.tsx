import { groupBy, isEarlyIn, isLateRound, type Match } from "@tilerace/engine";
import type { Entrant } from "@tilerace/protocol";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { stageName } from "../../race/results/stage-name.ts";
import { RacerName } from "../../ui/racer-name.tsx";
import styles from "./bracket.module.css";

const MAX_IN_GRID = 28;

interface BracketProps {
  bracket?: Match[][];
  standings: ({ entrant: number } & Pick<Entrant, "name" | "avatar">)[];
  /** The most races in a match. */
  rounds: number;
  me?: { entrant?: number };
}

/** A knockout's last rounds as a tree. While earlier ones are on, their open matches are listed instead. */
export function Bracket({ bracket = [], standings, rounds, me }: BracketProps): JSX.Element | null {
  if (bracket.length === 0) return null;
  const entrants = new Map(standings.map((each) => [each.entrant, each]));

  const shown = (match: Match, key: number): JSX.Element => (
    <li key={key} class={styles.match} data-on={isOn(match)}>
      {match.sides.map((side, index) => (
        <p
          key={index}
          class="row"
          data-lost={match.winner !== undefined && match.winner !== side}
          data-own={side === me?.entrant}
        >
          {side === null ? (
            <span>{match.isBye ? t("contests.outcomes.bye") : "…"}</span>
          ) : (
            <RacerName entrant={entrants.get(side) ?? { name: "" }} />
          )}
          {rounds > 1 && !match.sides.includes(null) && <b>{match.wins[index]}</b>}
          {side === match.winner && <Check role="img" aria-label={t("tournament.goesOn")} />}
        </p>
      ))}
    </li>
  );
  const column = (matches: Match[], all: number, look: string | undefined): JSX.Element => (
    <section key={all} class={look}>
      <h3 class="quiet medium text-center">{stageName(all)}</h3>
      <ol>{matches.map(shown)}</ol>
    </section>
  );

  const isEarly = isEarlyIn(bracket);
  const open = groupBy(bracket.flat().filter(isOn).slice(0, MAX_IN_GRID), ({ round }) => bracket[round]!.length);
  return (
    <div
      class={styles.bracket}
      data-part="bracket"
      role="group"
      aria-label={t("tournament.bracket")}
      tabIndex={0}
      data-early={isEarly}
    >
      {isEarly
        ? [...open].map(([all, matches]) => column(matches, all, styles.grid))
        : bracket.filter(isLateRound).map((round) => column(round, round.length, styles.tree))}
    </div>
  );
}

function isOn({ winner, sides }: Match): boolean {
  return winner === undefined && !sides.includes(null);
}
