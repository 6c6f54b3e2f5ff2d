import type { RaceView, RaceViewEvents } from "@tilerace/client";
import type { Race } from "@tilerace/engine";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { useLatest } from "../ui/use-listener.ts";

/** What a component needs to draw one seat. `view` is the live race or replay, and `race` its state at this render. */
export interface SeatProps {
  view: RaceView;
  race: Race;
  seat: number;
}

/** The race's current state. The player's own move renders at once, and others' moves at most once a frame. */
export function useRace(view: RaceView): Race {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    let frame: number | undefined;
    let own = ownRacer(view);
    const stop = view.events.on("changed", () => {
      if (own !== (own = ownRacer(view)) || view.race.ended) return redraw();
      frame ??= requestAnimationFrame(() => {
        frame = undefined;
        redraw();
      });
    });
    return () => {
      stop();
      if (frame !== undefined) cancelAnimationFrame(frame);
    };
  }, [view]);
  return view.race;
}

function ownRacer({ race, seat }: RaceView): unknown {
  return race.racers[seat ?? -1];
}

/** Calls back for each event that the view applies: the player's own at once, and others' as they arrive. */
export function useRaceEvents(view: RaceView, listener: RaceViewEvents["happened"]): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => view.events.on("happened", (event, effects) => latest.current(event, effects)), [view]);
}
