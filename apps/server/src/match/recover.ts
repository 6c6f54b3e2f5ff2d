import { fold } from "@tilerace/engine";
import { memberFrom, type Remains } from "./checkpoint.ts";
import type { Draw } from "./draw.ts";
import { readingOf } from "./race-clock.ts";
import type { Roster } from "./roster.ts";
import type { Resumption } from "./runner.ts";

export interface RecoveredRace extends Omit<Resumption, "restarts"> {
  draw: Draw;
}

/** A room's race as the journal has it. Undefined if it had none, or if this release's rules refuse its log. */
export function recoverRace({ checkpoint, log, stoppedAt }: Remains, roster: Roster): RecoveredRace | undefined {
  if (!checkpoint.runner) return undefined;
  const { draw, clock, saved } = checkpoint.runner;
  const folded = fold(draw.setup, log);
  if (!folded.ok) return undefined;

  const { race } = folded;
  const members = draw.members.map((member) => roster.withId(member.id) ?? memberFrom(member));
  const at = race.ended ? race.at : Math.max(race.at, readingOf(clock, stoppedAt));
  return { draw: { ...draw, members }, race, log, at, saved };
}
