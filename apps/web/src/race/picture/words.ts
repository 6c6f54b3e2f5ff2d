import {
  MODES,
  PUZZLES,
  standingsOf,
  teamStandingsOf,
  winnersOf,
  type Highlight,
  type Lead,
  type Race,
  type Seconds,
  type Situation,
} from "@tilerace/engine";
import type { RaceCard, Stakes } from "@tilerace/protocol";
import { clockTime, percent } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { teamColour } from "../../ui/colours.ts";
import { colourIn, nameOf, teamName } from "../../ui/racer-name.tsx";
import { amountText } from "../amount.ts";
import { verdictOf } from "../results/results-table.tsx";

const STAGES = ["final", "semi", "quarter"] as const;
/** A race for the fewest steps has no lead until someone finishes, but may have a clear favourite. */
const ON_COURSE = 0.75;

/** A sentence, in the colour of whoever it is about. */
export interface Line {
  text: string;
  colour?: string;
}

export function leftText({ setup }: Race, left: number): string {
  return t("picture.toGo", { amount: amountText({ by: left, unit: PUZZLES[setup.game].unit.name }) });
}

/** Undefined for a tie, a team's win, and a win over someone who gave up, or who has no count of steps to compare. */
export function winningMarginOf(race: Race, lead: Lead | undefined): string | undefined {
  const isOwn = lead && !race.setup.rules.teams && lead.seat === winnersOf(race)[0];
  if (!isOwn) return undefined;
  const { gaveUp, finishedAt } = race.racers[lead.over]!;
  const hasNoCount = MODES[race.setup.rules.mode].decider === "steps" && finishedAt === undefined;
  return gaveUp || hasNoCount ? undefined : amountText(lead);
}

/** Who is winning, and by how much. `isPending` while a finish may yet be beaten by one that is on its way. */
export function headlineOf(race: Race, card: RaceCard, { lead, chances }: Situation, isPending: boolean): Line {
  const { rules, seats } = race.setup;
  const about = (seat: number, key: "lastLeft" | "onCourse"): Line => ({
    text: t(`picture.${key}`, { name: nameOf(card.entrants[seat]!) }),
    colour: colourIn(race, card.entrants, seat),
  });
  if (race.ended && !winningMarginOf(race, lead)) {
    const [winner] = winnersOf(race);
    const colour = winner === undefined ? undefined : colourIn(race, card.entrants, winner);
    return { text: verdictOf({ race, card, seat: undefined }), colour };
  }
  if (seats.length === 1) return { text: t("picture.alone") };
  if (rules.teams) return teamHeadlineOf(race);
  const [first, second] = standingsOf(race);
  if (second!.gaveUp && !first!.gaveUp) return about(first!.seat, "lastLeft");
  if (!lead && MODES[rules.mode].decider === "steps") {
    const favourite = chances.findIndex((chance) => chance >= ON_COURSE);
    return favourite < 0 ? { text: t("picture.open") } : about(favourite, "onCourse");
  }
  if (!lead) return { text: t(seats.length > 2 ? "picture.levelAtTop" : "picture.level") };

  const words = { name: nameOf(card.entrants[lead.seat]!), margin: amountText(lead) };
  const isHome = race.racers[lead.seat]!.finishedAt !== undefined && MODES[rules.mode].decider === "time" && !isPending;
  const text = t(race.ended ? "picture.winsBy" : isHome ? "picture.finishedAhead" : "picture.leadsBy", words);
  return { text, colour: colourIn(race, card.entrants, lead.seat) };
}

function teamHeadlineOf(race: Race): Line {
  const [first, second] = teamStandingsOf(race);
  const gap = (first?.progress ?? 0) - (second?.progress ?? 0);
  if (!first || !second || gap < 0.01) return { text: t("picture.level") };
  return {
    text: t("picture.leadsBy", { name: teamName(first.team), margin: percent(gap) }),
    colour: teamColour(first.team),
  };
}

export function liveText(delay: Seconds = 0): string {
  return delay > 0 ? t("broadcast.delayed", { seconds: delay }) : t("watch.racing");
}

/** What wins this race, for someone who does not know the game. */
export function goalText({ setup: { game, rules } }: Race): string {
  const { decider } = MODES[rules.mode];
  return t(decider === "time" ? `picture.goals.${PUZZLES[game].unit.name}` : `picture.goals.by-${decider}`);
}

/** Which race of its contest this is. */
export function stageWords({ format, round, rounds, score, needed = 0 }: Stakes): string[] {
  const firstTo = needed > 1 ? [t("settings.firstTo", { count: needed })] : [];
  if (format === "series") return [t("picture.game", { number: round + 1 }), ...firstTo];
  if (format === "knockout") {
    const [left, played] = [rounds! - round, score[0]! + score[1]!];
    const stage = STAGES[left - 1];
    const name = stage ? t(`tournament.stages.${stage}`) : t("tournament.stages.last", { all: 2 ** left });
    return needed > 1 ? [name, t("picture.game", { number: played + 1 }), ...firstTo] : [name];
  }
  return rounds ? [t("tournament.roundOf", { round: round + 1, rounds })] : [];
}

export function highlightText({ kind, seat, value = 0 }: Highlight, { entrants }: RaceCard): string {
  const name = nameOf(entrants[seat]!);
  if (kind === "stuck") return t("picture.wasStuck", { name, time: clockTime(value) });
  if (kind === "streak") return t("picture.streak", { name, count: value });
  return t(kind === "lead" ? "race.leads" : "race.finished", { name });
}
