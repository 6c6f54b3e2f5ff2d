import { setTimeout as sleep } from "node:timers/promises";
import { boardOf, Guide, isDone, PUZZLES, thinkNow } from "@tilerace/engine";
import { joinAs, newGuest } from "./headless-race.ts";

const IN_ROOM = ["connecting", "online", "offline"];

/**
 * An entrant with no screen, who does as the page does: asks after the tournament, joins each room that they are given,
 * and clears its board. `pace` gives the time before each move, or Infinity to make none for now.
 */
export async function enterAs(site, code, name, { pace = () => 0, every = 500, avatar, api = newGuest(site) } = {}) {
  await api.call("POST tournaments/:code/join", { code, body: { name, avatar } });
  const entrant = { api, name, view: undefined, player: undefined, races: [], isStopped: false, stop };

  async function race(room) {
    const player = (entrant.player = joinAs(api, room, name));
    const isOn = () => !entrant.isStopped && IN_ROOM.includes(player.status) && !player.race?.race.ended;
    let guide;
    while (isOn()) {
      const wait = player.race && !player.countdown ? pace(entrant) : Infinity;
      await sleep(wait < Infinity ? Math.max(wait, 1) : 50);
      if (wait === Infinity || !isOn() || !player.race) continue;

      const { race, seat } = player.race;
      guide ??= new Guide(PUZZLES[race.setup.game]);
      const tiles = isDone(race.racers[seat]) ? undefined : thinkNow(guide.hint(boardOf(race, seat)));
      if (!tiles || !player.race.act({ type: "move", tiles }).ok) await sleep(50);
    }
    const isEnded = () => !entrant.isStopped && IN_ROOM.includes(player.status) && player.race?.race.ended;
    while (isEnded() && !player.race.saved) await sleep(20);
    // A crash can take the end of a race back.
    if (isEnded()) entrant.races.push(Object.assign(player.race, { room }));
    player.disconnect();
  }

  async function attend() {
    while (!entrant.isStopped && entrant.view?.phase !== "over") {
      // While the server is away, there is no answer.
      const view = await api.call("GET tournaments/:code", { code, top: 0 }).catch(() => undefined);
      entrant.view = view ?? entrant.view;
      if (view?.room && view.room !== entrant.races.at(-1)?.room) await race(view.room);
      else await sleep(every);
    }
  }

  /** As a phone that is put away. */
  async function stop() {
    entrant.isStopped = true;
    await attending;
  }

  const attending = attend();
  return Object.assign(entrant, { done: attending });
}
