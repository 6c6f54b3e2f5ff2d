import { MAX_RACERS, range } from "@tilerace/engine";
import {
  COUNTDOWN,
  MAX_BOTS_IN_PROCESS,
  MESSAGE_RATE,
  MAX_ACTIONS_PER_MESSAGE,
  SEAT_TIMEOUT,
  MAX_BOTS_PER_PLAYER,
} from "@tilerace/protocol";
import { expect, test } from "vitest";
import { startBots } from "../testing/bot-races.ts";
import { openTable } from "../testing/table.ts";
import { EMPTY_ROOM_TIMEOUT, UNWATCHED_RACE_TIMEOUT } from "./apply.ts";
import { PlayerQuotas } from "./quotas.ts";

const ADD_BOT = { type: "add-bot", strength: "child" };
const SLIDE = { game: "slide", board: { width: 6, height: 6 } };

test.each(["leave", "disconnect"])("a race of bots ends unsaved soon after its last watcher's %s", (go) => {
  const { clock, ...table } = openTable(SLIDE);
  const host = startBots(table, ["child", "child"]);
  clock.advance(COUNTDOWN + 2 * UNWATCHED_RACE_TIMEOUT);
  host[go]();
  clock.advance(UNWATCHED_RACE_TIMEOUT - 1);
  expect(table.phase()).toBe("racing");
  clock.advance(2);
  expect([table.phase(), table.writes.filter(({ type }) => type === "result")]).toEqual(["waiting", []]);
});

test("bots race on for a racer who has dropped only while the seat is held", () => {
  const { sit, clock, ...table } = openTable(SLIDE, "secret", { bot: "child" });
  const ann = sit("Ann");
  table.begin(ann);
  ann.disconnect();
  clock.advance(SEAT_TIMEOUT - 1);
  expect(table.phase()).toBe("racing");
  clock.advance(UNWATCHED_RACE_TIMEOUT + 2);
  expect(table.phase()).toBe("waiting");
});

test("a player's rooms share one quota of bots, which is freed when a race ends or a room closes", () => {
  const quotas = new PlayerQuotas();
  const open = (name) => {
    const table = openTable({}, "secret", { quotas, founder: { key: name } });
    return { ...table, host: table.sit(name) };
  };
  const rooms = range(Math.ceil(MAX_BOTS_PER_PLAYER / (MAX_RACERS - 1))).map(() => open("Ann"));
  const answers = rooms.flatMap(({ host }) => range(MAX_RACERS - 1).map(() => host.ask(ADD_BOT)));
  expect(answers.filter((refusal) => !refusal)).toHaveLength(MAX_BOTS_PER_PLAYER);
  expect([answers.at(-1), open("Bo").host.ask(ADD_BOT)]).toEqual(["too-many-bots", undefined]);

  const [first, last] = [rooms[0], rooms.at(-1)];
  first.begin(first.host);
  const bot = first.room().members.find((member) => member.bot);
  expect([first.host.ask({ type: "remove", member: bot.id }), last.host.ask(ADD_BOT)]).toEqual([
    undefined,
    "too-many-bots",
  ]);

  first.host.leave();
  first.clock.advance(2 * EMPTY_ROOM_TIMEOUT);
  expect([last.host.ask(ADD_BOT), last.host.ask(ADD_BOT)]).toEqual([undefined, undefined]);
});

test("a player's actions have one rate, however many rooms they race in", () => {
  const quotas = new PlayerQuotas();
  const [here, there] = range(2).map(() => {
    const { sit, begin } = openTable(SLIDE, "secret", { quotas });
    const racers = [sit("Ann"), sit("Bo")];
    begin(...racers);
    return racers;
  });
  /** Takes two thirds of the burst, and gives whether any of it came too fast. */
  function flood(racer) {
    const actions = range(MAX_ACTIONS_PER_MESSAGE).map(() => ({ type: "hint", n: 1 }));
    const messages = Math.floor((MESSAGE_RATE.burst * 2) / 3 / actions.length);
    for (const _ of range(messages)) racer.ask({ type: "act", race: racer.race.card.id, actions });
    return racer.heard.some(({ reason }) => reason === "too-fast");
  }
  expect([here[0], there[0], there[1]].map(flood)).toEqual([false, true, false]);
});

test("made-up players cannot fill a process with bots, and a newcomer still gets one to race", () => {
  const quotas = new PlayerQuotas();
  const hostOfNew = (key) => openTable({}, "secret", { quotas, founder: { key } }).sit(key);
  const hosts = range(Math.ceil(MAX_BOTS_IN_PROCESS / (MAX_RACERS - 1))).map((each) => hostOfNew(`Player ${each}`));
  const answers = hosts.flatMap((host) => range(MAX_RACERS - 1).map(() => host.ask(ADD_BOT)));
  expect(answers.filter((refusal) => !refusal)).toHaveLength(MAX_BOTS_IN_PROCESS);

  const newcomer = hostOfNew("Ann");
  expect([newcomer.ask(ADD_BOT), newcomer.ask(ADD_BOT)]).toEqual([undefined, "too-many-bots"]);
});
