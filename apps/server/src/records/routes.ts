import { PUZZLES } from "@tilerace/engine";
import {
  changeSettings,
  classicSettings,
  GHOST_STEP_RATE,
  hasGhosts,
  writeReplayInPieces,
  type LazyReplay,
  type Replay,
  type RoomSettings,
} from "@tilerace/protocol";
import type { Requester } from "../auth/requester.ts";
import { parseBookmark } from "../database/paging.ts";
import { JsonPieces, type Call, type Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import { createThrottle } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { SharedCopies } from "../http/transfers.ts";
import { nextTurn } from "../limits/turns.ts";
import { isSamePerson } from "../person.ts";
import { ghostRunOf } from "../race/ghost.ts";
import { findRoom } from "../room/routes.ts";
import { dailyDealer } from "./daily-deals.ts";
import { readContents, replayOf, type StoredContents } from "./replay.ts";
import type { Viewer } from "./viewer.ts";

const EVENTS_PER_TURN = 2000;

export function recordRoutes(services: Services): Handlers<"records"> {
  const { store, calendar, clock, admission } = services;
  const copies = new SharedCopies<StoredContents | undefined>();
  const throttleGhosts = createThrottle(clock, GHOST_STEP_RATE);
  const dealDaily = dailyDealer(store, calendar);
  const viewerOf = ({ person }: Requester): Viewer => ({ player: person?.id, now: calendar.now() });

  async function loadReplay(call: Call<Requester> & { params: { id: string } }, viewer: Viewer): Promise<LazyReplay> {
    const { id } = call.params;
    const race = unwrap(await store.replays.findRace(id, viewer), 403, { "no-such-replay": 404 });
    await call.startTransfer();
    const contents = await copies.get(id, () => readContents(store, id), call.response);
    return replayOf(race, found(contents, "no-such-replay"));
  }

  return {
    "GET players/:id": async ({ requester, params }) =>
      found(await store.profiles.readProfile(params.id, viewerOf(requester)), "no-such-player"),
    "GET players/:id/races": ({ requester, params, query }) =>
      store.replays.readHistory(params.id, viewerOf(requester), parseBookmark(query.before ?? "")),
    "GET leaderboards/:game": ({ requester, params: { game }, query }) => {
      const [width, height] = query.size?.match(/\d+/g)?.map(Number) ?? [];
      const settings = changeSettings(undefined, { game, board: query.size ? { width, height } : undefined });
      return store.leaderboards.readLeaderboards(game, unwrap(settings, 400).board, viewerOf(requester));
    },
    "GET ladders/:game": ({ params: { game }, query }) =>
      store.ladders.readLadder({ game, isForBots: query.bots ?? false }, calendar.now()),
    "GET me/refunds": ({ requester: { person } }) => (person.id ? store.refunds.listRefunds(person.id) : []),
    "DELETE me/refunds": async ({ requester: { person } }) => {
      if (person.id) await store.refunds.markRefundsSeen(person.id);
    },
    "GET rooms/:code/matchup": async ({ requester, params, query }) => {
      const room = await findRoom(params.code, requester, services);
      const occupants = await room.occupants();
      const own = occupants.find(({ person }) => isSamePerson(person, requester.person));
      const rival = own && occupants.find(({ id }) => id === query.rival);
      // A rating and a record would tell who is behind a name that the room has given.
      const known = rival?.typedName === undefined ? rival?.person : undefined;
      const matchup = await store.matchups.readMatchup(room.summary.game, requester.person.id, known?.id);
      return known ? matchup : { ...matchup, stakes: undefined };
    },
    "GET daily/:game": ({ requester, params: { game }, query: { day = calendar.today() } }) => {
      if (day > calendar.today()) throw new Refused(404, "not-found");
      return store.daily.readDailyBoard({ day, game }, calendar.endOf(day), viewerOf(requester));
    },
    "POST daily/:game": async ({ requester, params: { game }, body: { day = calendar.today() } }) => {
      const race = { settings: { ...classicSettings(game), chat: false }, deal: found(await dealDaily(game, day)) };
      return admission.openRoom(requester, { kind: "daily", reserved: [requester.person], ...race });
    },
    "GET replays/:id": async (call) =>
      new JsonPieces(writeReplayInPieces(await loadReplay(call, viewerOf(call.requester)))),
    "POST replays/:id/ghost": async (call) => {
      const { requester, body } = call;
      // Loaded as for a stranger, because spectators of the new room would see a board that is still secret.
      const whole = await loadReplay(call, { now: calendar.now() });
      if (!hasGhosts(whole) || body.seat >= whole.seats.length) throw new Refused(400, "no-ghost");
      const replay = await withOnlySeat(whole, body.seat);
      throttleGhosts(requester, replay.events.length);

      const deal = { board: replay.board, seed: replay.seed ?? "", isFreshBoard: false };
      const ghost = ghostRunOf(replay, body.seat);
      // A ghost under an alias still needs its player, so that it loses the name when they delete their data.
      const player = (await store.replays.summariesOf([replay.id], "operator"))[0]?.racers[body.seat]?.player;
      if (player !== ghost.player) Object.assign(ghost, { player, alias: true });
      const race = { settings: ghostSettingsOf(replay), deal, ghost };
      return admission.openRoom(requester, { kind: "ghost", reserved: [requester.person], ...race });
    },
  };
}

async function withOnlySeat(replay: LazyReplay, seat: number): Promise<Replay> {
  const events: Replay["events"] = [];
  let read = 0;
  for (const event of replay.events) {
    if ("seat" in event && event.seat === seat) events.push(event);
    if (++read % EVENTS_PER_TURN === 0) await nextTurn();
  }
  return { ...replay, events };
}

function ghostSettingsOf({ id, game, settings, rules }: Replay): RoomSettings {
  const board = PUZZLES[game].resolveAppearance(settings, id);
  const change = { game, board, rules: { ...rules, items: false, teams: false }, chat: false };
  const changed = changeSettings(undefined, change);
  if (!changed.ok) throw new Refused(400, "no-ghost");
  return changed.value;
}
