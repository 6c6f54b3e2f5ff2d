import { memoryStorage, Player } from "@tilerace/client";
import { boardOf, PUZZLES, thinkNow } from "@tilerace/engine";
import { changeSettings, COUNTDOWN, SettingsChange } from "@tilerace/protocol";
import { openRoom } from "../room/apply.ts";
import { loadRoom } from "../room/checkpoint.ts";
import { RoomRunner } from "../room/runner.ts";
import { PlayerQuotas } from "../room/quotas.ts";
import { StallDetector } from "../room/stall-detector.ts";
import { phaseOf } from "../room/state.ts";
import { viewOf } from "../room/view.ts";
import { manualClock } from "./manual-clock.ts";

export const DECK_READ = 20;
const SILENCE_CHECK = 50;

/** One direction of a socket: in order, after a delay, and with nothing arriving while it is stalled, silent or cut. */
function pipe(clock, network, isCut) {
  const queue = [];
  let lastArrival = 0;
  const deliver = () => {
    if (clock.now() < network.stalledUntil) return void clock.after(network.stalledUntil - clock.now(), deliver);
    if (network.isSilent && !isCut()) return void clock.after(SILENCE_CHECK, deliver);
    const run = queue.shift();
    if (!isCut()) run();
  };
  return (run) => {
    queue.push(run);
    lastArrival = Math.max(lastArrival, clock.now() + network.delay());
    clock.after(lastArrival - clock.now(), deliver);
  };
}

export const POLICY = { chat: true, publicRooms: true, countdown: COUNTDOWN, resume: 15_000 };

/**
 * A real room and real players, joined by a network and a clock that the test controls. Its writes are only listed,
 * unless it is given a journal.
 */
export function openTable(
  change = {},
  label = "secret",
  { journal: writer, release, quotas = new PlayerQuotas(), ...options } = {},
) {
  const clock = manualClock();
  const settings = changeSettings(undefined, SettingsChange.parse(change));
  if (!settings.ok) throw new Error(settings.reason);

  const sockets = new Set();
  let isDown = false;
  let frozenUntil = 0;
  let comingFreeze;
  let entry;
  const table = {
    clock,
    writes: [],
    isClosed: false,
    runner: undefined,
    sit,
    begin,
    journal,
    kill,
    restart,
    freeze: (millis) => (frozenUntil = clock.now() + millis),
    /** In the middle of whatever the server does next, once it has read its clock so many times. */
    freezeAfter: (readings, millis) => (comingFreeze = { readings, millis }),
    room: () => table.runner.room,
    /** By id. The store takes DECK_READ to give one. */
    decks: {},
    view: () => viewOf(table.runner.room),
    phase: () => phaseOf(table.runner.room),
    race: () => table.runner.race?.race,
    log: () => table.runner.race?.log,
  };

  /** What the server is to do now, it does once it has thawed. */
  const inServer = (run) => (clock.now() < frozenUntil ? void clock.after(frozenUntil - clock.now(), run) : run());
  const serverClock = {
    now() {
      if (comingFreeze && comingFreeze.readings-- === 0) table.freeze(comingFreeze.millis);
      return Math.max(clock.now(), frozenUntil);
    },
    after(delay, run) {
      let isCancelled = false;
      const untilThaw = Math.max(0, frozenUntil - clock.now());
      const cancel = clock.after(untilThaw + delay, () => inServer(() => isCancelled || run()));
      return () => {
        isCancelled = true;
        cancel();
      };
    },
  };
  const partsOf = (release) => ({
    clock: new StallDetector(serverClock),
    transport: {
      send(message, to) {
        const json = JSON.stringify(message);
        for (const socket of to) inServer(() => socket.hear(json));
      },
      disconnect: (socket) => socket.disconnect(),
      measureRoundTrip: (socket, timed) => socket.measureRoundTrip(timed),
    },
    quotas,
    release,
    readDeck: (id, use) =>
      clock.after(DECK_READ, () =>
        use(table.decks[id] ? { ok: true, value: table.decks[id] } : { ok: false, reason: "no-such-deck" }),
      ),
    write(write) {
      table.writes.push(write);
      writer?.add(entry, write);
    },
    flushSoon: () => table.onFlushSoon?.(),
    afterWrite: (run) => (table.onAfterWrite ? table.onAfterWrite(run) : run()),
    onChanged: () =>
      clock.after(0, () => {
        const view = structuredClone(table.view());
        for (const socket of sockets) socket.see(view);
      }),
    onClosed: () => (table.isClosed = true),
  });
  const room = openRoom(
    { kind: "friends", founder: { key: "Ann" }, ...options, settings: settings.value },
    POLICY,
    label,
  );
  table.runner = new RoomRunner(room, 0, partsOf(release));
  entry = writer?.track({ ...table.runner.journalled, halt() {}, disown() {} }, label);

  /** What a journal that was written now would hold. */
  function journal() {
    const state = JSON.stringify(table.runner.checkpoint);
    return { state, log: JSON.parse(JSON.stringify(table.log() ?? [])), stoppedAt: clock.now() };
  }

  /** The process dies: the room hears nothing more, and every socket closes. */
  function kill() {
    isDown = true;
    for (const socket of sockets) socket.drop();
    table.runner.stop();
  }

  function restart(stopped, changes = { release }) {
    const { room, now } = loadRoom(stopped, POLICY);
    isDown = false;
    table.runner = new RoomRunner(room, now, partsOf(changes.release));
    table.runner.resume(structuredClone(stopped.log), changes.policy ?? POLICY);
  }

  /** Unless a `person` is given, the name is the player's key too. */
  function sit(
    name,
    {
      person = { key: name },
      watch = false,
      pongDelay = 0,
      tellsTime = true,
      delay = () => 0,
      storage = memoryStorage(),
      release,
    } = {},
  ) {
    const network = { delay, stalledUntil: 0, isDown: false, isSilent: false };
    const heard = [];
    const refusals = [];
    let current;

    const dial = async (listener) => {
      if (isDown || network.isDown || network.isSilent) return void clock.after(0, () => listener.closed());
      let isCut = false;
      const [up, down] = [0, 1].map(() => pipe(clock, network, () => isCut));
      const { runner } = table;
      const cut = (onPurpose) => {
        isCut = true;
        // Over a silent network, the server does not learn that the page has given the socket up.
        if (network.isSilent && !isDown) return;
        sockets.delete(socket);
        if (!isDown) inServer(() => runner.leave(socket, onPurpose));
      };
      const socket = {
        hear: (json) =>
          down(() => {
            heard.push(JSON.parse(json));
            listener.message(JSON.parse(json));
          }),
        see: (view) => down(() => listener.view(view)),
        disconnect: () => down(() => cut(false)),
        sendText: (text) => up(() => inServer(() => runner.receive(socket, text))),
        measureRoundTrip(timed) {
          const sentAt = clock.now();
          down(() => up(() => timed(clock.now() - sentAt)));
        },
        drop() {
          if (isCut) return;
          cut(false);
          listener.closed();
        },
      };
      current = socket;
      const send = (message) => {
        const sendNow = () =>
          socket.sendText(JSON.stringify(message, (key, value) => (key === "at" && !tellsTime ? undefined : value)));
        if (message.type === "pong" && pongDelay) clock.after(pongDelay, sendNow);
        else sendNow();
      };
      inServer(() => {
        listener.opened({ send, close: cut });
        if (isCut) return;
        sockets.add(socket);
        runner.join(socket, { person, name, watch });
      });
    };

    const player = new Player(dial, { clock, storage, release });
    player.events.on("refused", (reason) => refusals.push(reason));
    clock.advanceUntil(
      () => player.status !== "connecting" && (player.room !== undefined || player.status !== "online"),
    );
    return Object.assign(player, {
      heard,
      refusals,
      network,
      storage,
      sendText: (text) => current.sendText(text),
      /** As if the server had sent it. */
      tell: (message) => current.hear(JSON.stringify(message)),
      drop: () => current.drop(),
      stall: (millis) => (network.stalledUntil = clock.now() + millis),
      /** Sends, and gives the refusal if there is one. */
      ask(message) {
        const before = refusals.length;
        current.sendText(typeof message === "string" ? message : JSON.stringify(message));
        clock.advance(1);
        return refusals[before];
      },
    });
  }

  /** Everyone readies, and the countdown runs out. */
  function begin(...players) {
    for (const player of players) player.send({ type: "ready", ready: true });
    clock.advanceUntil(() => table.phase() !== "waiting", COUNTDOWN);
    clock.advanceUntil(() => players.every((player) => player.race?.card.id === table.room().race.card.id));
    clock.advance(0);
  }

  return table;
}

/** The moves that the engine advises for a player's board, as they see it. */
export function adviceFor({ race: view }) {
  return thinkNow(PUZZLES[view.race.setup.game].suggestMoves(boardOf(view.race, view.seat)));
}

export function makeMove(player) {
  return player.race.act({ type: "move", tiles: adviceFor(player)[0] });
}

/** Plays to the end of the board, with a wait before each move. */
export function clearBoard(player, pace = 500) {
  for (let plan = adviceFor(player); plan.length > 0; plan = adviceFor(player)) {
    for (const tiles of plan) {
      player.clock.advance(pace);
      const verdict = player.race.act({ type: "move", tiles });
      if (!verdict.ok) throw new Error(verdict.reason);
    }
  }
  player.clock.advance(0);
}
