import type { Millis } from "@tilerace/engine";
import { withDefaults } from "@tilerace/protocol";
import type { HeatResult } from "../contests/contest.ts";
import { participantOf } from "../participants/participant.ts";
import type { Person } from "../person.ts";
import type { StoppedRoom } from "../journal/lease-queries.ts";
import { newEntrant, type TournamentState } from "./state.ts";

/** A tournament as the journal holds it. Its results are the journal's log, so each is written once. */
export interface Checkpoint {
  version: 3;
  epoch: Millis;
  tournament: Omit<TournamentState, "results">;
}

/** Version 2 kept its co-hosts in a list of their own. */
interface Version2 {
  version: 2;
  epoch: Millis;
  tournament: Checkpoint["tournament"] & { coHosts: Person[] };
}

export function checkpointOf({ results: _results, ...tournament }: TournamentState, epoch: Millis): Checkpoint {
  return { version: 3, epoch, tournament };
}

/** A tournament of this release or an earlier one. Undefined if the journal's entry is a room's. */
export function loadTournament({
  state,
  stoppedAt,
  log,
}: Pick<StoppedRoom, "state" | "stoppedAt" | "log">): { state: TournamentState; now: Millis } | undefined {
  const written = JSON.parse(state) as Checkpoint | Version2;
  if (!written.tournament) return undefined;
  const tournament = written.version === 2 ? fromVersion2(written.tournament) : written.tournament;
  const settings = withDefaults(tournament.settings);
  return { state: { ...tournament, settings, results: [...(log as HeatResult[])] }, now: stoppedAt - written.epoch };
}

function fromVersion2({ coHosts, ...tournament }: Version2["tournament"]): Checkpoint["tournament"] {
  for (const person of coHosts) {
    const entrant = participantOf(tournament.entrants, person);
    if (!entrant) tournament.entrants.push({ ...newEntrant(person), coHost: true });
    else if (entrant.isRemoved) tournament.keysSpent++;
    else entrant.coHost = true;
  }
  if (tournament.format === "challenge" && tournament.phase !== "waiting") tournament.repeatsSeed = true;
  return tournament;
}
