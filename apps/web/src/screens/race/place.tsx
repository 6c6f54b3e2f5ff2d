import type { RaceView } from "@tilerace/client";
import { isPlacePending, type Race, type Standing } from "@tilerace/engine";
import type { JSX } from "preact";
import { t } from "../../language/index.ts";
import { figureOf } from "./figure.ts";

/** Undefined for a racer who is done, for as long as their place can still change. */
export function placeToShow(view: RaceView, race: Race, standing: Standing): number | undefined {
  const isPending = !race.ended && isPlacePending(race.setup.rules.mode, standing, view.settledUntil ?? Infinity);
  return isPending ? undefined : standing.place;
}

/** The figure of a racer who is done. Until their place is certain, it says "Finished" too. */
export function resultText(view: RaceView, race: Race, standing: Standing): string {
  const figure = figureOf(race, standing);
  const isPending = !standing.gaveUp && placeToShow(view, race, standing) === undefined;
  return isPending ? t("connection.finished", { figure }) : figure;
}

export function Place({ place }: { place: number | undefined }): JSX.Element {
  if (place !== undefined) return <b class="place">{place}</b>;
  return (
    <b class="place" role="img" aria-label={t("connection.placePending")}>
      …
    </b>
  );
}
