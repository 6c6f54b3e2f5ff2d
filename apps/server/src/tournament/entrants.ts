import { range } from "@tilerace/engine";
import { MOST_ENTRANTS, type TournamentRefusal } from "@tilerace/protocol";
import { namesOf, refusalOfName } from "../names.ts";
import type { PlayerNews } from "../news.ts";
import { isSamePerson, NOBODY, type Person } from "../person.ts";
import { entrantOf, type Entrant, type Step, type TournamentState } from "./state.ts";

/** Someone who wants to take part. */
export interface Applicant {
  person: Person;
  name: string;
  avatar?: number;
  team?: number;
  rating: number;
}

/** Whoever has been in gets back in. For them it is also the way to change their name, avatar or team. */
export function enter({ state, now }: Step, applicant: Applicant): TournamentRefusal | undefined {
  const { person, name, avatar, team, rating } = applicant;
  const known = state.entrants[entrantOf(state, person)];
  const refusal = refusalOf(state, known);
  if (refusal) return refusal;

  const fresh = { person, name, rating, muted: false, hasLeft: true, isRemoved: false, freeSince: now };
  const entrant: Entrant = known ?? fresh;
  if (!known) state.entrants.push(entrant);
  const isArriving = entrant.hasLeft;
  if (!isArriving && name !== entrant.name && name !== entrant.ownName) {
    const nameRefusal = refusalOfName(entrant, name, state.settings, namesBeside(state, entrant));
    if (nameRefusal) return nameRefusal;
  }

  const keepsName = entrant.muted || (!isArriving && name === entrant.name);
  Object.assign(entrant, { hasLeft: false, avatar: avatar ?? entrant.avatar });
  showName(state, entrant, keepsName ? undefined : name);
  // Once it runs, a change of team would take points along.
  const mayChoose = state.settings.rules.teams && (!known || state.phase === "waiting");
  if (mayChoose && team !== undefined && team < state.teams) entrant.team = team;
  entrant.team ??= smallestTeam(state);
  return undefined;
}

function refusalOf(state: TournamentState, known: Entrant | undefined): TournamentRefusal | undefined {
  const { entrants, phase, settings, seeds } = state;
  if (known?.isRemoved) return "removed";
  if (known && !known.hasLeft) return undefined;
  if (phase === "over") return "tournament-over";
  if (!known && settings.locked) return "locked";
  if (seeds.length > 0 && !(known && seeds.includes(entrants.indexOf(known)))) return "bracket-drawn";

  const isFull = entrants.filter(({ hasLeft }) => !hasLeft).length >= MOST_ENTRANTS;
  return isFull || (!known && entrants.length >= 2 * MOST_ENTRANTS) ? "tournament-full" : undefined;
}

/** Works out what the tournament calls them. */
export function showName(state: TournamentState, entrant: Entrant, ownName = entrant.ownName ?? entrant.name): void {
  const luck = `${state.secret} ${state.entrants.indexOf(entrant)}`;
  Object.assign(entrant, namesOf({ ...entrant, ownName }, state.settings, namesBeside(state, entrant), luck));
}

/** Someone who has left once it was under way may be in the standings, and keeps their name. */
export function namesBeside({ entrants, phase }: TournamentState, entrant: Entrant): string[] {
  const isShown = ({ isRemoved, hasLeft }: Entrant): boolean => !isRemoved && (!hasLeft || phase !== "waiting");
  return entrants.flatMap((other) => (other !== entrant && isShown(other) ? [other.name] : []));
}

export function drawTeams(state: TournamentState): void {
  for (const entrant of state.entrants) entrant.team = undefined;
  for (const entrant of state.entrants) entrant.team = smallestTeam(state);
}

function smallestTeam({ settings, teams, entrants }: TournamentState): number | undefined {
  if (!settings.rules.teams) return undefined;
  const sizes = range(teams).map((team) => entrants.filter((each) => each.team === team && !each.hasLeft).length);
  return sizes.indexOf(Math.min(...sizes));
}

export function hear({ state }: Step, news: PlayerNews): void {
  const entrant = state.entrants[entrantOf(state, news.person)];
  if (news.type === "deleted" || news.type === "banned") {
    state.coHosts = state.coHosts.filter((coHost) => !isSamePerson(coHost, news.person));
    if (isSamePerson(state.owner, news.person) && news.type === "deleted") state.owner = NOBODY;
  }
  if (!entrant) return;

  switch (news.type) {
    case "renamed":
      return entrant.muted ? undefined : showName(state, entrant, news.name);
    case "struck":
      entrant.givenName = undefined;
      return showName(state, entrant, news.name);
    case "banned":
      return void Object.assign(entrant, { isRemoved: true, hasLeft: true });
    case "deleted":
      Object.assign(entrant, { name: "", ownName: undefined, givenName: undefined, avatar: undefined });
      Object.assign(entrant, { person: NOBODY, hasLeft: true });
  }
}
