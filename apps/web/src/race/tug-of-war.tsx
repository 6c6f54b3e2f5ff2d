import {
  boardOf,
  isDone,
  leadOf,
  MODES,
  positionOf,
  PUZZLES,
  standingsOf,
  type Lead,
  type Race,
} from "@tilerace/engine";
import { WifiOff } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../platform/language/index.ts";
import { playSound } from "../platform/sound.ts";
import { Emoji } from "../ui/emoji.tsx";
import { Miniature } from "../ui/miniature.tsx";
import { colourIn, RacerName } from "../ui/racer-name.tsx";
import { amountText } from "./amount.ts";
import { hasRivalConceded } from "./concession.ts";
import { figureOf } from "./figure.ts";
import { placeToShow } from "./place.tsx";
import { rivalBeat } from "./rival-beat.ts";
import { useRaceEvents, type SeatProps } from "./use-race.ts";
import styles from "./tug-of-war.module.css";

/** The lead that pulls the knot half way to its end. A longer one pulls less and less, so that it never arrives. */
const HALF_PULL: Record<Lead["unit"], number> = { pairs: 5, steps: 10, points: 800, time: 5000 };

/** A duel as one of its racers sees it: themselves on the left, their rival on the right, and the lead between them. */
export function TugOfWar({ view, race, seat }: SeatProps): JSX.Element {
  const rival = 1 - seat;
  const isHeard = useMemo(() => rivalBeat(PUZZLES[race.setup.game].unit.wobble, positionOf(race, rival).left), [view]);
  useRaceEvents(view, (event) => {
    const isRivalsMove = "tiles" in event && event.seat === rival;
    if (isRivalsMove && isHeard(positionOf(view.race, rival).left, performance.now())) playSound("rival");
  });

  // While a finish may still be on its way, a lead would name a winner too soon.
  const isPending = standingsOf(race).some(
    (each) => each.seat === seat && each.time !== undefined && placeToShow(view, race, each) === undefined,
  );
  const positions = race.racers.map((_, each) => positionOf(race, each));
  const lead = isPending ? undefined : leadOf(race.setup, positions, race.ended);
  const pull = lead ? (lead.seat === seat ? lead.by : -lead.by) / (lead.by + HALF_PULL[lead.unit]) : 0;
  const [own, other] = [seat, rival].map((each) => colourIn(race, view.card.entrants, each));
  return (
    <div class={styles.tug} style={{ "--own": own, "--rival": other, "--pull": pull }}>
      <ol data-part="standings" aria-label={t("race.standings")}>
        <Side view={view} race={race} seat={seat} />
        <Side view={view} race={race} seat={rival} />
      </ol>
      <b class={styles.lead} data-part="lead" data-ahead={lead && lead.seat === seat}>
        {hasRivalConceded(view, race)
          ? t("results.youWin")
          : isPending
            ? t("connection.finished")
            : leadText(race, seat, lead)}
      </b>
      <span class={styles.rope} />
    </div>
  );
}

function leadText({ setup, racers, ended }: Race, seat: number, lead: Lead | undefined): string {
  if (racers.some(({ gaveUp }) => gaveUp)) return "";
  if (lead) return t(lead.seat === seat ? "duel.ahead" : "duel.behind", { amount: amountText(lead) });
  if (ended || MODES[setup.rules.mode].decider !== "steps") return t("picture.level");
  const { finishedAt, steps } = racers[1 - seat]!;
  return finishedAt === undefined
    ? t("picture.open")
    : t("duel.toBeat", { amount: amountText({ by: steps, unit: "steps" }) });
}

function Side({ view, race, seat }: SeatProps): JSX.Element {
  const { game, rules } = race.setup;
  const { decider, sharesBoard } = MODES[rules.mode];
  const racer = race.racers[seat]!;
  const board = boardOf(race, seat);
  const miniature = useMemo(() => <Miniature size={board} filled={PUZZLES[game].miniature(board)} />, [board]);
  const isOwn = seat === view.seat;
  const standing = standingsOf(race).find((each) => each.seat === seat)!;
  const steps = decider === "steps" && amountText({ by: racer.steps, unit: "steps" });
  return (
    <li class={styles.side} data-seat={seat} data-own={isOwn}>
      <span class={styles.who}>
        <RacerName entrant={view.card.entrants[seat]!} isMe={isOwn} />
        {view.offline?.includes(seat) && <WifiOff role="img" aria-label={t("connection.offline")} />}
        {racer.shielded && <Emoji name="shield" label={t("item.shield")} />}
        {racer.extraPairs && <Emoji name="pairs" label={t("item.pairs")} />}
      </span>
      <span class={`quiet ${styles.figure}`}>
        {isDone(racer) || sharesBoard ? figureOf(race, standing) : steps || miniature}
      </span>
      {/* A new key starts the animation again. */}
      {!isOwn && racer.steps > 0 && <i key={racer.steps} class={styles.pulse} data-part="pulse" />}
    </li>
  );
}
