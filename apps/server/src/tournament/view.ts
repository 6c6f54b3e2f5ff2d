import {
  bracketOf,
  FORMATS,
  isPlacePending,
  MODES,
  withPlaces,
  roundsPlayed,
  standingsIn,
  teamPointsIn,
  type EntrantStanding,
  type FormatName,
} from "@tilerace/engine";
import type { AdminRoom, EntrantView, Lane, TournamentView } from "@tilerace/protocol";
import { entrantRecordOf, roleIn, type ContestRecord, type StoredContest } from "../contests/contest.ts";
import { homeworkMarksOf } from "../contests/homework-marks.ts";
import { resultsOf, wasAbsent } from "../contests/results.ts";
import { isNameFixed } from "../names.ts";
import { isNobody, isSamePerson, type Person } from "../person.ts";
import type { Listing, OccupantRecord } from "../room/view.ts";
import type { HeatStatuses } from "./heats.ts";
import {
  cachedByState,
  coHostKeyOf,
  coHostsOf,
  endFor,
  entrantOf,
  hiddenIn,
  idOf,
  isOpenToRacers,
  overseersOf,
  roleOf,
  timeLeftIn,
  type Heat,
  type Moment,
  type TournamentState,
} from "./state.ts";

const NAMES_LISTED = 8;

/** What a page asks for. */
export interface ViewRequest {
  person?: Person;
  /** How many of the standings. */
  top?: number;
  /** The lanes and the bracket too. */
  live?: boolean;
}

/** What the runner knows of the rooms. */
export interface Rooms {
  statuses: HeatStatuses;
  isOpen(heat: Heat): boolean;
}

export const tableOf = cachedByState((state) => {
  const standings = standingsIn(state, hiddenIn(state));
  return { standings, teams: teamPointsIn(state, standings) };
});

export const marksIn = cachedByState((state) =>
  state.format === "challenge" ? homeworkMarksOf(state, state.endsAt) : [],
);

/** The caller has made sure that the person is no outsider. */
export function viewOf(
  state: TournamentState,
  { person, top, live }: ViewRequest,
  rooms: Rooms,
  moment: Moment,
): TournamentView {
  const { format, title, settings, rounds, heats, class: group, isUnranked } = state;
  const { standings, teams } = tableOf(state);
  const [entrant, role] = [entrantOf(state, person), roleOf(state, person)];
  const own = standings.find((standing) => standing.entrant === entrant);
  const heat = own && heats.find(({ entrants, result }) => !result && entrants.includes(entrant));
  const played = FORMATS[format].hasSharedRounds ? roundsPlayed(state) : 0;
  const isHomework = format === "challenge";
  // Whoever is in charge sees the deadline that they set for everyone, even if they have entered too.
  const viewer = role ? undefined : state.entrants[entrant];
  const timeLeft = timeLeftIn(state, moment, viewer);
  const phase = isHomework && !role && !heat && timeLeft === 0 ? "over" : state.phase;
  const isPrivate = isUnranked && !role;
  const hasRoll = group && !isHomework && phase !== "waiting";

  function shown({ entrant: number, place, points, isOut, marks }: EntrantStanding): EntrantView {
    const { name, fullName, ownName, avatar, team, hasLeft, muted, coHost } = state.entrants[number]!;
    const isHere = moment.present.has(number);
    const last = marks.at(-1);
    return {
      entrant: number,
      name: fullName ?? name,
      avatar,
      team,
      place,
      points,
      races: marks.filter((mark) => mark.run).length,
      gained: isUnranked || (played > 0 && last?.round !== played - 1) ? undefined : last?.points,
      isOut: isOut || undefined,
      hasLeft: hasLeft || undefined,
      muted: muted || undefined,
      coHost: coHost || undefined,
      typedName: role && ownName,
      isHere: (group && (role || !isHomework) && isHere) || undefined,
      isAbsent: (hasRoll && !isHere && wasAbsent(marks)) || undefined,
      homework: role || number === entrant ? marksIn(state)[number] : undefined,
    };
  }

  return {
    format,
    title,
    class: group && { id: group.id, name: group.name },
    isUnranked: isUnranked || undefined,
    isByNeed: state.isByNeed || undefined,
    phase,
    settings: role ? settings : { ...settings, seed: "" },
    rounds,
    played,
    heats: isPrivate ? Number(heat !== undefined) : heats.length,
    isPaused: state.pausedAt !== undefined,
    timeLeft: phase === "over" ? undefined : timeLeft,
    deadline: isHomework ? endFor(state, viewer) : undefined,
    entrants: standings.length,
    standings: (isPrivate ? standings.filter((each) => each === own) : standings).slice(0, top).map(shown),
    teams,
    teamCount: state.teams,
    me: own && {
      ...shown(own),
      isNameFixed: isNameFixed(state.entrants[entrant]!, settings),
    },
    isRemoved: state.entrants[entrant]?.isRemoved || undefined,
    room: heat && !state.entrants[entrant]!.hasLeft && rooms.isOpen(heat) ? heat.code : undefined,
    isRacing: heat?.go || undefined,
    role,
    id: role && idOf(state),
    ...(role === "owner" && !group && { coHostKey: coHostKeyOf(state), coHosts: coHostsOf(state).length }),
    ...(live && { lanes: isDelayedFor(state, person) ? [] : lanesOf(state, rooms.statuses) }),
    ...(live && format === "knockout" && { bracket: bracketIn(state) }),
  };
}

/** A tournament that has closed is shown from its record. */
export function endedViewOf(record: StoredContest, { person, top, live }: ViewRequest): TournamentView {
  const { id, title, played, entrants, teams, class: group, isUnranked, deadline } = resultsOf(record);
  const role = roleIn(record, person?.id);
  const own = person && record.entrants.find((each) => isSamePerson(each.person, person));
  const standings = entrants.map(({ marks: _marks, attempts: _attempts, typedName, homework, ...standing }) => ({
    ...standing,
    typedName: role && typedName,
    homework: role || standing.entrant === own?.entrant ? homework : undefined,
  }));
  const me = standings.find(({ entrant }) => entrant === own?.entrant);
  return {
    format: record.format as FormatName,
    title,
    class: group,
    isUnranked,
    phase: "over",
    rounds: record.rounds,
    played: isUnranked && !role ? 0 : played,
    heats: 0,
    isPaused: false,
    deadline: (role ? undefined : me?.homework?.deadline) ?? deadline,
    entrants: standings.length,
    standings: (isUnranked && !role ? standings.filter((each) => each === me) : standings).slice(0, top),
    teams,
    teamCount: teams.length,
    me: me && { ...me, isNameFixed: true },
    role,
    id: role && id,
    ...(live && record.format === "knockout" && { bracket: bracketOf(record) }),
  };
}

function isDelayedFor(state: TournamentState, person: Person | undefined): boolean {
  return state.settings.delay > 0 && !(person && overseersOf(state).some((each) => isSamePerson(each, person)));
}

/** Nobody watches a challenge, as they may have its boards still to play. */
export function lanesOf({ format, heats, entrants, settings }: TournamentState, statuses: HeatStatuses): Lane[] {
  if (format === "challenge") return [];
  const running = heats.filter(({ result }) => !result);
  const settledUntil = Math.min(...running.map(({ number }) => statuses.get(number)?.settledUntil ?? 0));
  const lanes = heats.flatMap(({ number, code, entrants: seated }) =>
    (statuses.get(number)?.standings ?? []).map(({ seat, progress, score, time, gaveUp }) => {
      const isPending = isPlacePending(settings.rules.mode, { time, gaveUp }, settledUntil) || undefined;
      return { entrant: seated[seat]!, room: code, seat, progress, score, time, gaveUp, isPending };
    }),
  );
  const shown = lanes.filter(({ entrant }) => !entrants[entrant]!.isRemoved);
  return withPlaces(shown, (lane) => MODES[settings.rules.mode].sortKey(lane));
}

/** All that its report is made from, but for its code. */
export function contestOf(state: TournamentState): Omit<ContestRecord, "code"> {
  const { format, title, phase, settings, createdAt, rounds, seeds, results, isUnranked } = state;
  const hidden = new Set(hiddenIn(state));
  const entrants = state.entrants.map((each, entrant) =>
    entrantRecordOf({ ...each, name: each.fullName ?? each.name, isRemoved: hidden.has(entrant) }, entrant),
  );
  const about = { id: idOf(state), format, title, game: settings.game, createdAt };
  const homework = format === "challenge" && { isUnranked, deadline: state.endsAt };
  return { ...about, ...homework, class: state.class, isOver: phase === "over", rounds, seeds, entrants, results };
}

/** What any process can learn about a tournament. */
export interface TournamentListing extends Listing {
  admin: AdminRoom;
}

export function listingOf(state: TournamentState, code: string, viewers = 0, publicRooms = true): TournamentListing {
  const { format, title, phase, settings, entrants, heats } = state;
  const { game, rules, board, listed } = settings;
  const names = entrants.filter(({ hasLeft }) => !hasLeft).map(({ name }) => name);
  const shown = [title, ...names].filter(Boolean).slice(0, NAMES_LISTED);
  const isListed = listed && publicRooms && phase !== "over" && names.length > 0;
  return {
    admin: { code, kind: format, game, phase, isListed, names: shown },
    isOnWatchList: isListed,
    room: {
      code,
      kind: "heat",
      format,
      title,
      game,
      mode: rules.mode,
      size: { width: board.width, height: board.height },
      phase: heats.length > 0 ? "racing" : "waiting",
      racers: names.slice(0, NAMES_LISTED),
      spectators: viewers,
      ...(isOpenToRacers(state) && { hasFreeSeat: true }),
    },
  };
}

export function occupantsOf({ owner, entrants }: TournamentState, present: ReadonlySet<number>): OccupantRecord[] {
  const listed = entrants.flatMap(({ person, name, coHost, isRemoved }, entrant) => {
    const role = coHost ? "co-host" : "entrant";
    return isRemoved ? [] : [{ id: String(entrant), person, name, role, isConnected: present.has(entrant) }];
  });
  const ownerRow = { id: "", person: owner, name: "", role: "owner", isConnected: false };
  return [ownerRow, ...listed].filter(({ person }) => !isNobody(person));
}

export const bracketIn = cachedByState(bracketOf);
