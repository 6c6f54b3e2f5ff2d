import Papa from "papaparse";
import { expect } from "vitest";
import { ENDED_TOURNAMENT_TIMEOUT } from "../tournament/apply.ts";
import { until } from "./live-site.ts";
import { adviceFor } from "./table.ts";

export const SMALL = { board: { width: 4, height: 4 } };

export async function hold(site, request, names) {
  const owner = site.guest();
  const { code } = await owner.call("POST tournaments", { body: request });
  const entrants = [];
  for (const name of names) {
    const api = site.guest();
    await api.call("POST tournaments/:code/join", { code, body: { name } });
    entrants.push(api);
  }
  return { owner, code, entrants };
}

/** Skips on, a summary at a time, until a look at the tournament shows what is wanted. */
export async function seen(site, api, code, isWanted, look) {
  let view;
  await until(async () => {
    site.clock.advance(300);
    return isWanted((view = await api.call("GET tournaments/:code", { code, ...look })));
  });
  return view;
}

/** Skips on until no process holds the tournament any more. */
export async function untilClosed(site, api, code) {
  await seen(site, api, code, ({ phase }) => phase === "over");
  await until(async () => (await api.call("GET contests")).contests.length > 0);
  site.clock.advance(ENDED_TOURNAMENT_TIMEOUT);
  return seen(site, { call: (...request) => api.call(...request).catch(() => ({})) }, code, ({ isClosed }) => isClosed);
}

export async function toRace(site, code, entrants) {
  const players = [];
  for (const api of entrants) {
    const { room } = await seen(site, api, code, (view) => view.room);
    players.push(await site.enter(api, room, "Someone"));
  }
  await seen(site, entrants[0], code, () => players.every((player) => player.race));
  return players;
}

export async function clear(site, player) {
  for (let plan; (plan = adviceFor(player)).length > 0;)
    for (const tiles of plan) player.race.act({ type: "move", tiles });
  await until(() => {
    site.clock.advance(300);
    return player.race.confirmed.racers[player.race.seat].finishedAt;
  });
}

export async function rowsOf(file) {
  const bytes = Buffer.from(await file.arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return Papa.parse(bytes.toString("utf8", 3), { header: true, skipEmptyLines: true }).data;
}
