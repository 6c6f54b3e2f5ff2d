import { analyse, openRace } from "@tilerace/engine";
import { cardOf, setupOf, type Replay } from "@tilerace/protocol";
import type { Story } from "./race-chart.tsx";

export function storyOf(replay: Replay): Story {
  const setup = setupOf(replay);
  return {
    analysis: analyse(setup, replay.events),
    race: openRace(setup),
    entrants: cardOf(replay).entrants,
    duration: replay.events.at(-1)?.at ?? 0,
  };
}
