import { memoryShelf, Player } from "@tilerace/client";
import { boardOf, PUZZLES, thinkNow } from "@tilerace/engine";
import { changeSettings, COUNTDOWN, SettingsChange } from "@tilerace/protocol";
import { formatFor } from "../match/formats/index.ts";
import { Match } from "../match/match.ts";
import { manualClock } from "./manual-clock.ts";

/** One direction of a socket: in order, after a delay, and with nothing arriving while it is stalled or cut. */
function pipe(clock, network, isCut) {
  const queue = [];
  let lastArrival = 0;
  const deliver = () => {
    if (clock.now() < network.stalledUntil) return void clock.after(network.stalledUntil - clock.now(), deliver);
    const run = queue.shift();
    if (!isCut()) run();
  };
  return (run) => {
    queue.push(run);
    lastArrival = Math.max(lastArrival, clock.now() + network.delay());
    clock.after(lastArrival - clock.now(), deliver);
  };
}

const STORE_THAT_IS_DOWN = { named() {}, started() {}, finished: () => new Promise(() => {}) };

/** A real match and real players, joined by a network and a clock that the test controls. */
export function openTable(change = {}, label = "secret", options = {}) {
  const { store = STORE_THAT_IS_DOWN, occasion = { kind: "friends" }, founder = "Ann", release } = options;
  const clock = manualClock();
  const settings = changeSettings(undefined, SettingsChange.parse(change));
  if (!settings.ok) throw new Error(settings.reason);

  const peers = new Set();
  let secrets = 0;
  const table = { clock, isClosed: false, sit, begin, journal, kill, restart, match: undefined };
  let isDown = false;
  const wire = {
    send(message, to) {
      const json = JSON.stringify(message);
      for (const peer of to) peer.hear(json);
    },
    hangUp: (peer) => peer.hangUp(),
    changed: () =>
      clock.after(0, () => {
        const view = structuredClone(table.match.view());
        for (const peer of peers) peer.see(view);
      }),
    hurry: () => table.onHurry?.(),
    close: () => (table.isClosed = true),
  };
  const surroundings = {
    clock,
    wire,
    store,
    secret: () => `${label}-${++secrets}`,
    switches: { chat: true, publicRooms: true },
    release,
  };
  table.match = new Match(settings.value, founder, surroundings, formatFor(occasion, founder));

  /** What a journal that was written now would hold. */
  function journal() {
    const { match } = table;
    return JSON.parse(
      JSON.stringify({ checkpoint: match.checkpoint(), log: match.runner?.log ?? [], stoppedAt: clock.now() }),
    );
  }

  /** The process dies: the match hears nothing more, and every socket closes. */
  function kill() {
    isDown = true;
    table.match.dispose();
    for (const peer of peers) peer.drop();
  }

  function restart(remains, changes = {}) {
    isDown = false;
    const format = formatFor(occasion, founder);
    table.match = new Match(remains.checkpoint.settings, founder, { ...surroundings, ...changes }, format, remains);
  }

  /** The name is the player's identity too. */
  function sit(name, { watch = false, delay = () => 0, shelf = memoryShelf(), release } = {}) {
    const network = { delay, stalledUntil: 0, isDown: false };
    const heard = [];
    const refusals = [];
    let current;

    const dial = async (listener) => {
      if (isDown || network.isDown) return void clock.after(0, () => listener.closed());
      let isCut = false;
      const [up, down] = [0, 1].map(() => pipe(clock, network, () => isCut));
      const cut = (onPurpose) => {
        isCut = true;
        peers.delete(peer);
        if (!isDown) table.match.leave(peer, onPurpose);
      };
      const peer = {
        hear: (json) =>
          down(() => {
            heard.push(JSON.parse(json));
            listener.message(JSON.parse(json));
          }),
        see: (view) => down(() => listener.view(view)),
        hangUp: () => down(() => cut(false)),
        sendText: (text) => up(() => table.match.receive(peer, text)),
        drop() {
          if (isCut) return;
          cut(false);
          listener.closed();
        },
      };
      current = peer;
      listener.opened({ send: (message) => peer.sendText(JSON.stringify(message)), close: cut });
      peers.add(peer);
      table.match.join(peer, { player: name, name, watch });
    };

    const player = new Player(dial, { clock, shelf, release });
    player.events.on("refused", (reason) => refusals.push(reason));
    clock.advanceUntil(
      () => player.status !== "connecting" && (player.room !== undefined || player.status !== "online"),
    );
    return Object.assign(player, {
      heard,
      refusals,
      network,
      shelf,
      sendText: (text) => current.sendText(text),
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
    clock.advanceUntil(() => table.match.phase !== "waiting", COUNTDOWN);
    clock.advanceUntil(() => players.every((player) => player.race?.card.id === table.match.runner.draw.card.id));
    clock.advance(0);
  }

  return table;
}

/** The moves that the engine advises for a player's board, as they see it. */
export function adviceFor({ race: view }) {
  return thinkNow(PUZZLES[view.race.setup.game].advise(boardOf(view.race, view.seat)));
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
