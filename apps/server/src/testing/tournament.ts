import { classicSettings } from "@tilerace/protocol";
import { apply, openTournament } from "../tournament/apply.ts";
import { checkpointOf, loadTournament } from "../tournament/checkpoint.ts";
import { viewOf } from "../tournament/view.ts";

export const OWNER = { key: "owner" };
export const personOf = (entrant) => ({ key: `key ${entrant}` });

/** A tournament's rules with no rooms: the test says what the rooms report, and who is present. */
export function openDesk(format, { settings = {}, rounds = 1, length, teams = 2, ...rest } = {}, secret = "secret") {
  const options = { format, title: "", owner: OWNER, rounds, length, teams, createdAt: 0, ...rest };
  const desk = {
    state: openTournament({ ...options, settings: { ...classicSettings("link"), ...settings } }, secret),
    now: 0,
    present: new Set(),
    releases: [],

    /** Gives the refusal, if there is one. */
    input(input) {
      const applied = apply(desk.state, input, { now: desk.now, date: desk.now, present: desk.present });
      if (!applied.ok) return applied.reason;
      desk.state = applied.state;
      desk.releases.push(...applied.releases);
      return undefined;
    },
    enter(name, fields = {}) {
      const entrant = desk.state.entrants.length;
      const refusal = desk.input({
        type: "enter",
        applicant: { person: personOf(entrant), name, rating: 0, ...fields },
      });
      if (!refusal) desk.present.add(entrant);
      return refusal;
    },
    command: (command, person = OWNER) => desk.input({ type: "command", person, command }),
    /** `statusOf` gives each heat's report. */
    tick(statusOf = () => undefined, elapsed = 1000) {
      desk.now += elapsed;
      const statuses = desk.state.heats.map((heat) => [heat.number, statusOf(heat)]).filter(([, status]) => status);
      desk.input({ type: "tick", statuses: new Map(statuses) });
    },
    view: (look = {}) =>
      viewOf(
        desk.state,
        look,
        { statuses: new Map(), isOpen: () => true },
        { now: desk.now, date: desk.now, present: desk.present },
      ),

    /** As the journal has it. */
    save() {
      return { state: JSON.stringify(checkpointOf(desk.state, 0)), log: JSON.stringify(desk.state.results) };
    },
    load({ state, log }) {
      desk.state = loadTournament({ state, log: JSON.parse(log), stoppedAt: desk.now }).state;
    },
  };
  return desk;
}
