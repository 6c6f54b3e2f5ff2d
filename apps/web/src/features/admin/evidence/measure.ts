import { evidenceOf, isOfGame, parOf, type Evidence, type Setup } from "@tilerace/engine";
import { setupOf, type Replay } from "@tilerace/protocol";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../platform/guest.ts";
import { runInSlices } from "../../../platform/time-slices.ts";
import type { Loaded } from "../../../ui/use-loaded.ts";

// The evidence is worked out here, in the operator's browser, so that it holds up no race on the server.

export interface Measured {
  setup: Setup;
  bySeat: Evidence[];
  /** The solver's steps for a Slide that someone solved. They can take seconds to find, so they come last. */
  par?: { steps: number; isFewest: boolean };
}

export type MeasuredRaces = ReadonlyMap<string, Loaded<Measured>>;

/** By race. A saved race never changes, and the operator goes back and forth between the same ones. */
const measured = new Map<string, Loaded<Measured>>();

export async function loadReplay(id: string): Promise<Replay> {
  const { checksum: _checksum, ...replay } = await api().call("GET admin/replays/:id", { id });
  return replay;
}

/** Measures the races one after another, and renders again after each. `shown` is a replay that is loaded already. */
export function useMeasured(ids: string[], shown?: Replay): MeasuredRaces {
  const [races, setRaces] = useState<MeasuredRaces>(() => new Map(measured));
  useEffect(() => {
    const measuring = new AbortController();
    const { signal } = measuring;

    async function update(id: string, work: () => Promise<Measured>): Promise<void> {
      if (signal.aborted) return;
      try {
        measured.set(id, { value: await work() });
      } catch (error) {
        if (signal.aborted) return;
        console.warn(error);
        measured.set(id, { error });
      }
      if (!signal.aborted) setRaces(new Map(measured));
    }

    async function measureAll(): Promise<void> {
      for (const id of ids.filter((each) => !measured.get(each)?.value))
        await update(id, async () => measure(id === shown?.id ? shown : await loadReplay(id), signal));
      for (const id of ids) {
        const race = measured.get(id)?.value;
        if (race && !race.par) await update(id, () => withPar(race, signal));
      }
    }

    void measureAll();
    return () => measuring.abort();
  }, [ids.join()]);
  return races;
}

async function measure(replay: Replay, cancel: AbortSignal): Promise<Measured> {
  const setup = setupOf(replay);
  return { setup, bySeat: await runInSlices(evidenceOf(setup, replay.events), cancel) };
}

async function withPar(race: Measured, cancel: AbortSignal): Promise<Measured> {
  const { setup, bySeat } = race;
  if (!isOfGame("slide", setup) || bySeat.every(({ stepsToSolve }) => stepsToSolve === undefined)) return race;
  return { ...race, par: await runInSlices(parOf([setup.board, ...(setup.board.next ?? [])]), cancel) };
}
