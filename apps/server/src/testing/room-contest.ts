import { randomInt, pick, progressOf, range, seeded } from "@tilerace/engine";
import { updateFor } from "../contests/contest.ts";
import { resultsOf } from "../contests/results.ts";
import { readContest, writeContest } from "../contests/queries.ts";
import { recountRoom } from "./recount.ts";
import { makeMove, openTable } from "./table.ts";

export const SMALL = { board: { width: 4, height: 4 } };
/** That clears a small board. */
export const ALL = 8;

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"];

/**
 * Plays one race, which the first player ends as its host. Each makes their number of `moves`, all in step, so equal
 * numbers tie. `afterwards` runs before the end. Gives how the race went.
 */
export function playRace(table, players, moves, afterwards = () => {}) {
  table.begin(...players);
  for (const turn of range(Math.max(...moves))) {
    table.clock.advance(400);
    for (const [index, player] of players.entries()) if (turn < moves[index]) makeMove(player);
  }
  table.clock.advance(400);
  afterwards();
  table.clock.advance(1);
  players[0].ask({ type: "end" });
  table.clock.advanceUntil(() => table.phase() === "waiting");
  table.clock.advance(1);

  const race = table.race();
  const racers = race.racers.map(({ gaveUp, finishedAt: time, score, steps }, seat) => {
    const [name, team] = [table.room().race.seats[seat].name, race.setup.seats[seat].team];
    return { name, team, gaveUp, time, score, steps, progress: progressOf(race, seat) };
  });
  return { mode: race.setup.rules.mode, length: race.at, racers };
}

/** Writes all that a table has left for its reports, as the journal does. Gives them, oldest first. */
export async function reportsOf(db, table) {
  const updates = table.writes.flatMap(
    ({ type, record, update }) => (type === "result" ? updateFor(record) : update) ?? [],
  );
  await db.transaction().execute(async (trx) => {
    for (const update of updates) await writeContest(trx, update, "CODE", 0);
  });
  const ids = [...new Set(updates.map(({ id }) => id))];
  return Promise.all(ids.map(async (id) => resultsOf(await readContest(db, id))));
}

/**
 * Plays a room's contest at random: racers tie, idle, give up, leave, come late, change teams and are removed, and the
 * server restarts. After each race it gives the table, the host, and a recount. The first two never leave.
 */
export function* simulateRoom(settings, seed) {
  const random = seeded(seed);
  const table = openTable({ ...(!settings.party && SMALL), ...settings }, seed);
  let players = NAMES.slice(0, 2 + randomInt(5, random)).map((name) => table.sit(name));
  const [host] = players;
  const [races, removed, unused] = [[], [], NAMES.slice(players.length)];
  const leave = (player) => {
    player.leave();
    players = players.filter((other) => other !== player);
  };

  for (let isOver = false; !isOver && races.length < (settings.series ? 30 : 5);) {
    const moves = players.map(() => pick(settings.party ? [0, 1, 1, 2, 2] : [0, 2, 2, 7, ALL, ALL], random));
    const race = playRace(table, players, moves, () => {
      for (const [index, player] of players.entries()) {
        const roll = random();
        if (roll < 0.15) player.race.act({ type: "give-up" });
        else if (roll < 0.22 && index > 1) leave(player);
      }
    });
    races.push(race);

    const [roll, guest] = [random(), players[2]];
    if (roll < 0.15 && guest) {
      removed.push(guest.me.name);
      host.ask({ type: "remove", member: guest.id });
      players = players.filter((other) => other !== guest);
    } else if (roll < 0.3 && guest) host.ask({ type: "team", member: guest.id, team: 1 - guest.me.team });
    else if (roll < 0.45 && unused.length > 0) players.push(table.sit(unused.shift()));
    else if (roll < 0.6) {
      const stopped = table.journal();
      table.kill();
      table.restart(stopped);
      table.clock.advanceUntil(() => players.every((player) => player.status === "online" && player.me.connected));
      table.clock.advance(1);
    }

    const expected = recountRoom(settings, races, removed);
    ({ isOver } = expected);
    yield { table, host, expected };
  }
}
