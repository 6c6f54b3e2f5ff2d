import { range, type Millis, type Race, type Story } from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { colourIn, nameOf, teamName } from "../../ui/racer-name.tsx";
import styles from "./chances.module.css";

/** A graph has room for this much of a race from its start, so that its first seconds are not stretched across it. */
export const MIN_GRAPH_SPAN: Millis = 30_000;
const MAX_POINTS = 160;
const MIN_STEP: Millis = 500;
/** In a field, a narrower part of the bar has no room for a name. */
const MIN_NAMED_SHARE = 0.14;

/** A racer, or with teams a team, by the seat whose chance is its own. */
interface Side {
  seat: number;
  name: string;
  colour: string;
}

function sidesOf(race: Race, { entrants }: RaceCard): Side[] {
  const { rules, seats } = race.setup;
  return seats.flatMap(({ team }, seat) => {
    if (rules.teams && seats.findIndex((each) => each.team === team) < seat) return [];
    return {
      seat,
      name: rules.teams ? teamName(team) : nameOf(entrants[seat]!),
      colour: colourIn(race, entrants, seat),
    };
  });
}

/** An estimate is never shown as certain. */
function chanceText(chance: number): string {
  const whole = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

export function ChanceBar({ race, card, chances }: { race: Race; card: RaceCard; chances: number[] }): JSX.Element {
  const sides = sidesOf(race, card);
  const isDuel = sides.length === 2;
  const label = ({ seat, name, colour }: Side): JSX.Element => (
    <span class={styles.label} style={{ "--colour": colour }}>
      <bdi class="ellipsis">{name}</bdi> <b>{chanceText(chances[seat]!)}</b>
    </span>
  );
  const [favourite] = sides.toSorted((a, b) => chances[b.seat]! - chances[a.seat]!);
  return (
    <div class={styles.chance} data-part="chance">
      <p>
        {isDuel && label(sides[0]!)}
        <small>{t("picture.chance")}</small>
        {label(isDuel ? sides[1]! : favourite!)}
      </p>
      <div class={styles.bar} data-duel={isDuel}>
        {sides.map((side) => (
          <div key={side.seat} style={{ background: side.colour, width: `${100 * chances[side.seat]!}%` }}>
            {!isDuel && chances[side.seat]! >= MIN_NAMED_SHARE && label(side)}
          </div>
        ))}
      </div>
    </div>
  );
}

interface ChanceGraphProps {
  story: Story;
  card: RaceCard;
  /** Nothing later is drawn, so that it gives nothing away. */
  until: Millis;
  children?: ComponentChildren;
}

/** The chances over time, stacked as in the bar. */
export function ChanceGraph({ story, card, until, children }: ChanceGraphProps): JSX.Element {
  const span = Math.max(MIN_GRAPH_SPAN, until);
  const step = MIN_STEP * 2 ** Math.max(0, Math.ceil(Math.log2(until / MIN_STEP / MAX_POINTS)));
  const known = useMemo(() => new Map<Millis, number[]>(), [story]);
  const times = range(Math.floor(until / step) + 1).map((index) => index * step);
  for (const at of times) if (!known.has(at)) known.set(at, story.at(at).chances);
  const points = [...times.map((at) => ({ at, chances: known.get(at)! })), { at: until, ...story.at(until) }];

  const sides = sidesOf(story.race, card);
  const changes = story.leads.filter(({ at }, index) => index > 0 && at <= until);
  // Each area reaches the top, and lies over those of the later sides.
  const areas = sides.map(({ seat, colour }, index) => {
    const edge = points.map(({ at, chances }) => {
      const depth = sides.slice(0, index + 1).reduce((sum, side) => sum + chances[side.seat]!, 0);
      return `${(at / span).toFixed(4)},${depth.toFixed(3)}`;
    });
    return <polygon key={seat} fill={colour} points={`0,0 ${edge.join(" ")} ${until / span},0`} />;
  });
  return (
    <div class={styles.graph} data-part="graph">
      <svg
        role="img"
        aria-label={t("picture.graph", { count: changes.length })}
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
      >
        {areas.toReversed()}
        {sides.length === 2 && <path d="M0 .5H1" />}
      </svg>
      {children}
    </div>
  );
}
