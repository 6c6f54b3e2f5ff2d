import type { RequestRefusal, TournamentView } from "@tilerace/protocol";
import type { ContestRecord } from "../contests/contest.ts";
import type { OccupantRecord } from "../room/view.ts";
import type { Request } from "./apply.ts";
import type { TournamentOptions, TournamentState } from "./state.ts";
import type { ViewRequest } from "./view.ts";

/** Whether a closed tournament has this code. Its links must go on leading to it. */
export type IsTaken = (code: string) => Promise<boolean>;

/** Opens and finds tournaments, on any process. A call throws RoomMoving while one is out of reach. */
export interface Tournaments {
  /** Gives the new tournament's code. */
  openTournament(options: TournamentOptions, isTaken: IsTaken): Promise<string>;
  /** Brings a closed one back under its code, unless something has that code. */
  restoreTournament(code: string, state: TournamentState): Promise<void>;
  findTournament(code: string): Promise<FoundTournament | undefined>;
}

export interface FoundTournament {
  /** Undefined for someone outside its class. */
  view(wanted: ViewRequest): Promise<TournamentView | undefined>;
  /** Gives the refusal, if there is one. */
  ask(request: Request): Promise<RequestRefusal | undefined>;
  contest(): Promise<ContestRecord>;
  /** Its record's, without the results, which can be long. */
  entrants(): Promise<ContestRecord["entrants"]>;
  occupants(): Promise<OccupantRecord[]>;
}
