import { until } from "./live-site.ts";
import { clear, seen, toRace } from "./live-tournament.ts";

export const DAY = 24 * 60 * 60_000;

/** Four pairs fill one board, and a clean one has three right answers: the last match is forced. */
export async function settingsOnDeck(api) {
  const deck = await api.call("POST decks", {
    name: "Words",
    body: new Blob(["one\tun\ntwo\tdeux\nthree\ttrois\nfour\tquatre"]),
  });
  return { board: { deck: deck.id } };
}

export const viewOf = (api, code) => api.call("GET tournaments/:code", { code });
export const command = (api, code, body) => api.call("POST tournaments/:code/control", { code, body });

/** Joins the first pair's first side to the second pair's other. */
export async function makeMistake(site, { race }) {
  race.act({ type: "move", tiles: [1, 4].map((face) => race.race.boards[0].faces.indexOf(face)) });
  await until(() => race.confirmed.racers[0].mistakes && race.now() > race.race.racers[0].pausedUntil);
}

/** Opens the entrant's next board, does `work` on it, and waits until the homework has its result. */
export async function playBoard(site, api, code, work = clear) {
  const [player] = await toRace(site, code, [api]);
  const { room } = await viewOf(api, code);
  await work(site, player);
  await seen(site, api, code, (view) => view.room !== room);
  return player;
}
