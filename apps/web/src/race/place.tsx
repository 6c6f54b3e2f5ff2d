import type { RaceView } from "@tilerace/client";
import { isPlacePending, type Millis, type Race, type Standing } from "@tilerace/engine";
import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { figureOf } from "./figure.ts";
import styles from "./place.module.css";

/**
 * The place to show, or undefined while a delayed finish could still change it. While first place is undecided, no
 * places are shown, because a 2 beside a rival would give the winner away.
 */
export function placeToShow(view: RaceView, race: Race, standing: Standing): number | undefined {
  if (race.ended) return standing.place;
  const isPending = (time: Millis | undefined, gaveUp = false): boolean =>
    isPlacePending(race.setup.rules.mode, { time, gaveUp }, view.settledUntil ?? Infinity);
  const times = race.racers.flatMap(({ finishedAt }) => finishedAt ?? []);
  const isFirstPending = times.length > 0 && isPending(Math.min(...times));
  return isFirstPending || isPending(standing.time, standing.gaveUp) ? undefined : standing.place;
}

/** The figure of a racer who is done. Until their place is certain, it says "Finished" too. */
export function resultText(view: RaceView, race: Race, standing: Standing): string {
  const figure = figureOf(race, standing);
  const isPending = standing.time !== undefined && placeToShow(view, race, standing) === undefined;
  return isPending ? `${t("connection.finished")} · ${figure}` : figure;
}

export function Place({ place }: { place: number | undefined }): JSX.Element {
  if (place !== undefined) return <b class={`center ${styles.place}`}>{place}</b>;
  return (
    <b class={`center ${styles.place}`} role="img" aria-label={t("connection.placePending")}>
      …
    </b>
  );
}
