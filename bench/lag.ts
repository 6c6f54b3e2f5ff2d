import { Api, dialRoom, Player } from "@tilerace/client";
import { boardOf, link, range, thinkNow, type LinkBoard } from "@tilerace/engine";
import { launchServer } from "../e2e/driving/server.ts";
import { slowLink } from "../e2e/driving/slow-link.ts";

const RACES = 5;
const ONE_WAY = 125;
const PACE = 300;
const PAIRS = 8;

/** Makes each move at a fixed time after the board arrives, and gives the time that the server recorded. */
function racer(api: Api, code: string): Promise<number> {
  const player = new Player(dialRoom(api, code, () => ({ name: "Racer" })));
  let hasBegun = false;

  return new Promise((resolve) => {
    player.events.on("changed", () => {
      const view = player.race;
      if (!view && !player.countdown && player.me?.ready === false) player.send({ type: "ready", ready: true });
      if (view?.seat === undefined) return;
      const { seat } = view;

      const move = (): unknown =>
        view.act({ type: "move", tiles: thinkNow(link.suggestMoves(boardOf(view.race, seat) as LinkBoard))[0]! });
      if (!hasBegun) for (const pair of range(PAIRS)) setTimeout(move, (pair + 1) * PACE);
      hasBegun = true;
      if (view.seed === undefined) return;
      resolve(view.race.racers[seat]!.finishedAt!);
      player.leave();
    });
  });
}

const server = await launchServer();
const line = await slowLink(server.site, ONE_WAY);
const rows = [];
for (const _ of range(RACES)) {
  const [near, far] = [new Api(server.site, crypto.randomUUID()), new Api(line.site, crypto.randomUUID())];
  const code = await near.openRoom({ settings: { board: { width: 4, height: 4 } } });
  const [nearTime, farTime] = await Promise.all([racer(near, code), racer(far, code)]);
  rows.push({ "near, ms": nearTime, [`${2 * ONE_WAY} ms away, ms`]: farTime, difference: farTime - nearTime });
}
console.log("Recorded times of two equally quick racers, over real sockets (target: within 50 ms)");
console.table(rows);
line.close();
await server.stop();
