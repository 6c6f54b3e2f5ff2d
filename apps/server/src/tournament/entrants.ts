import { range } from "@tilerace/engine";
import { MAX_CO_HOSTS, MAX_ENTRANTS, type TournamentRefusal } from "@tilerace/protocol";
import type { PlayerNotification } from "../notifications.ts";
import { applyNotification } from "../participants/notifications.ts";
import {
  participantOf,
  RANK,
  refusalOfRename,
  remove,
  updateShownName,
  type Roster,
} from "../participants/participant.ts";
import { isNobody, isSamePerson, NOBODY, type Person } from "../person.ts";
import { isSameSecret } from "../secrets.ts";
import {
  coHostKeyOf,
  coHostsOf,
  newEntrant,
  roleOf,
  takesNewcomers,
  type Entrant,
  type Step,
  type TournamentState,
} from "./state.ts";

/** Those who have left stay on the list. */
export const MAX_LIST_LENGTH = 2 * MAX_ENTRANTS;

/** Someone who wants to take part. */
export interface Applicant {
  person: Person;
  name: string;
  avatar?: number;
  team?: number;
  rating: number;
}

export function rosterOf({ entrants, owner, phase, secret, settings, teams }: TournamentState): Roster<Entrant> {
  return {
    participants: entrants,
    nameRules: settings,
    teams: settings.rules.teams ? teams : 0,
    rankOf: ({ person }) => (isSamePerson(owner, person) ? RANK.owner : RANK.guest),
    // Someone who has left once it was under way may be in the standings.
    isShown: ({ isRemoved, hasLeft }) => !isRemoved && (!hasLeft || phase !== "waiting"),
    nameSeedOf: (entrant) => `${secret} ${entrants.indexOf(entrant)}`,
  };
}

/** Whoever has been in gets back in. For them it is also the way to change their name, avatar or team. */
export function enter(step: Step, applicant: Applicant): TournamentRefusal | undefined {
  const { state, now } = step;
  const { person, name, avatar, team, rating } = applicant;
  const known = participantOf(state.entrants, person);
  const refusal = refusalOf(step, known);
  if (refusal) return refusal;
  if (state.class) {
    known!.avatar = avatar ?? known!.avatar;
    chooseTeam(state, known!, team);
    return undefined;
  }

  const entrant = known ?? newEntrant(person);
  if (!known) state.entrants.push(entrant);
  const isNew = !entrant.name;
  if (isNew) Object.assign(entrant, { name, rating, freeSince: now });
  const isArriving = entrant.hasLeft;
  if (!isArriving && name !== entrant.name && name !== entrant.ownName) {
    const nameRefusal = refusalOfRename(rosterOf(state), entrant, name);
    if (nameRefusal) return nameRefusal;
  }

  const keepsName = entrant.muted || (!isArriving && name === entrant.name);
  Object.assign(entrant, { hasLeft: false, avatar: avatar ?? entrant.avatar });
  updateShownName(rosterOf(state), entrant, keepsName ? undefined : name);
  chooseTeam(state, entrant, team, isNew);
  return undefined;
}

function chooseTeam(state: TournamentState, entrant: Entrant, team?: number, isNew = entrant.team === undefined): void {
  // Once it runs, a change of team would take points along.
  const mayChoose = state.settings.rules.teams && (isNew || state.phase === "waiting");
  if (mayChoose && team !== undefined && team < state.teams) entrant.team = team;
  entrant.team ??= smallestTeam(state);
}

function refusalOf(step: Step, known: Entrant | undefined): TournamentRefusal | undefined {
  const { state } = step;
  const { entrants, phase, settings, seeds } = state;
  if (known?.isRemoved) return "removed";
  if (known && !known.hasLeft) return undefined;
  const hasExtension = phase === "running" && (known?.deadline ?? 0) > step.date;
  if (!takesNewcomers(state, step) && !hasExtension) return "tournament-over";
  if (state.class) return "seats-closed";
  if (!known && settings.locked) return "locked";
  if (!known && settings.seats === "closed") return "seats-closed";
  if (seeds.length > 0 && !(known && seeds.includes(entrants.indexOf(known)))) return "bracket-drawn";

  const isFull = entrants.filter(({ hasLeft }) => !hasLeft).length >= MAX_ENTRANTS;
  return isFull || (!known && entrants.length >= MAX_LIST_LENGTH) ? "tournament-full" : undefined;
}

export function becomeCoHost(state: TournamentState, person: Person, key: string): TournamentRefusal | undefined {
  const known = participantOf(state.entrants, person);
  if (state.class || !isSameSecret(key, coHostKeyOf(state))) return "not-owner";
  if (roleOf(state, person)) return undefined;
  if (known?.isRemoved) return "removed";
  if (!known && state.entrants.length >= MAX_LIST_LENGTH + MAX_CO_HOSTS) return "tournament-full";

  if (known) known.coHost = true;
  else state.entrants.push({ ...newEntrant(person), coHost: true });
  return undefined;
}

/** Runs after every input: marks removed entrants as gone, and enforces the rules on co-hosts. */
export function enforceEntrantRules(before: TournamentState, state: TournamentState): TournamentRefusal | undefined {
  for (const entrant of state.entrants) entrant.hasLeft ||= entrant.isRemoved || isNobody(entrant.person);
  // A former co-host still has the link, and could open it in another browser.
  if (before.entrants.some(({ coHost }, entrant) => coHost && !state.entrants[entrant]!.coHost)) state.keysSpent++;
  return coHostsOf(state).length > MAX_CO_HOSTS ? "tournament-full" : undefined;
}

export function drawTeams(state: TournamentState): void {
  for (const entrant of state.entrants) entrant.team = undefined;
  // A class's pupils get theirs as they come.
  if (!state.class) for (const entrant of state.entrants) entrant.team = smallestTeam(state);
}

export function smallestTeam({ settings, teams, entrants }: TournamentState): number | undefined {
  if (!settings.rules.teams) return undefined;
  const sizes = range(teams).map((team) => entrants.filter((each) => each.team === team && !each.hasLeft).length);
  return sizes.indexOf(Math.min(...sizes));
}

export function handlePlayerNotification(state: TournamentState, notification: PlayerNotification): void {
  const isOwner = isSamePerson(state.owner, notification.person);
  if (isOwner && notification.type === "deleted") Object.assign(state, { owner: NOBODY, title: "" });
  if (isOwner && notification.type === "banned") state.settings = { ...state.settings, listed: false };
  if (isOwner && notification.type === "replaced") state.owner = notification.by;
  if (notification.type === "replaced") dropDuplicate(state, notification.person, notification.by);
  applyNotification(rosterOf(state), notification);
}

/** Two entrants turn out to be one player. The one that has raced more stays, so that no board is played again. */
function dropDuplicate(state: TournamentState, former: Person, successor: Person): void {
  const rows = [former, successor].flatMap((person) => participantOf(state.entrants, person) ?? []);
  if (new Set(rows).size < 2) return;

  const raced = [
    ...state.seeds,
    ...state.results.flatMap(({ runs }) => runs.filter((run) => run.outcome !== "absent").map((run) => run.entrant)),
    ...state.heats.flatMap(({ go, entrants }) => (go ? entrants : [])),
  ];
  const weightOf = (row: Entrant): number =>
    row.isRemoved || !row.name ? -1 : raced.filter((entrant) => state.entrants[entrant] === row).length;
  const [kept, dropped] = rows.toSorted((a, b) => weightOf(b) - weightOf(a)) as [Entrant, Entrant];
  kept.muted ||= dropped.muted;
  kept.coHost ||= dropped.coHost;
  // The former player's row is the one that is erased.
  [kept.person, dropped.person] = [successor, former];
  remove(dropped);
}
