import type { Deck, Millis } from "@tilerace/engine";
import {
  deckNeededBy,
  parseClientMessage,
  type ClientMessage,
  type MessageRefusal,
  type ServerMessage,
} from "@tilerace/protocol";
import type { Refuse } from "../race/backlog.ts";
import type { Command } from "./commands.ts";
import type { Connection } from "./connections.ts";
import type { RoomRunner } from "./runner.ts";
import { isInCharge, memberWith, phaseOf } from "./state.ts";

/** A longer round trip would earn a real lag credit, so it is checked with a WebSocket ping. */
const MAX_UNCHECKED_LAG: Millis = 20;
/** A client resends only the requests of its last few seconds. */
const MAX_REQUESTS_KEPT = 100;

type Result = MessageRefusal | undefined;
type Reply = (message: ServerMessage) => void;
/** Tells the sender that their message was accepted, or why it was refused. */
type Answer = (reason: Result) => void;
type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;

/** Parses a client's message, checks its rate limit, and passes it to the handler for its type. */
export function handleMessage(runner: RoomRunner, from: Connection, json: string): void {
  const { clock, transport, quotas } = runner.parts;
  const reply: Reply = (message) => transport.send(message, [from.socket]);
  const parsed = parseClientMessage(json);
  const actions = parsed.ok && parsed.value.type === "act" ? parsed.value.actions : undefined;

  const now = clock.now();
  const limiter = actions ? quotas.actions.of(from.key, now) : from.usage.message;

  const { request } = parsed;
  const { accepted } = from.usage;
  const answer: Answer = (reason) => {
    if (reason && actions) for (const { n } of actions) reply({ type: "refused", reason, n, request });
    else if (reason) reply({ type: "refused", reason, request });
    else if (request !== undefined) {
      if (accepted.push(request) > MAX_REQUESTS_KEPT) accepted.shift();
      reply({ type: "accepted", request });
    }
  };

  if (from.seat !== undefined) runner.race?.drops.noteMessage(from.seat);
  if (!limiter.spend(now, actions?.length)) return answer("too-fast");
  if (!parsed.ok) return answer(parsed.reason);
  if (request !== undefined && accepted.includes(request)) return reply({ type: "accepted", request });
  dispatch(runner, from, parsed.value, reply, answer);
}

function dispatch(runner: RoomRunner, from: Connection, message: ClientMessage, reply: Reply, answer: Answer): void {
  const { room, race } = runner;
  const { member, seat } = from;
  switch (message.type) {
    case "act":
      return answer(handleActions(runner, from, message, reply));
    // After an outage, the client says when it stopped play and covered its board.
    case "covered": {
      const isAwaited = seat !== undefined && room.race?.outage && message.race === room.race.card.id;
      if (!isAwaited) return answer(undefined);
      return answer(
        allowsCommand(runner, from)
          ? (runner.input({ type: "covered", member, at: message.at }) as Result)
          : "too-fast",
      );
    }
    case "select":
      if (seat === undefined) return answer("not-racing");
      race?.select(seat, message.tile);
      return answer(undefined);
    case "pong":
      if (seat !== undefined) race?.drops.notePong(seat, message.id);
      handlePong(runner, from, message.id, reply);
      return answer(undefined);
    // A client that has heard nothing for a while checks that its connection is alive.
    case "nudge": {
      const isOnLiveClock = phaseOf(room) === "racing" && !runner.screens.isDelayed(from.socket);
      reply({ type: "alive", at: isOnLiveClock ? race?.now() : undefined });
      return answer(undefined);
    }
    case "chat":
    case "emote":
      return answer(handleChat(runner, from, message));
    default:
      return allowsCommand(runner, from) ? handleCommand(runner, from, message, answer) : answer("too-fast");
  }
}

function handleActions(
  { room, race }: RoomRunner,
  { seat }: Connection,
  message: MessageOf<"act">,
  reply: Reply,
): Result {
  if (!race || seat === undefined) return "not-racing";
  if (message.race !== room.race?.card.id) return "too-late";

  const refuse: Refuse = (n, reason) =>
    reply(reason === "repeated" ? { type: "acknowledged", n } : { type: "refused", reason, n });
  for (const action of message.actions) race.submit(seat, action, refuse);
  return undefined;
}

/** A program could delay its pongs to earn a lag credit, so a slow one is checked with a WebSocket ping. */
function handlePong({ parts }: RoomRunner, { socket, usage }: Connection, id: number, reply: Reply): void {
  const { roundTrip } = usage;
  const ping = roundTrip.onPong(id, parts.clock.now());
  if (!ping) return;
  if (roundTrip.smallest > MAX_UNCHECKED_LAG) parts.transport.measureRoundTrip(socket, (time) => roundTrip.note(time));
  reply(ping);
}

function allowsCommand(runner: RoomRunner, { usage }: Connection): boolean {
  return usage.command.spend(runner.parts.clock.now());
}

/** A command that needs a deck waits for the store, and the socket's later commands wait for it. */
function handleCommand(runner: RoomRunner, from: Connection, command: Command, answer: Answer): void {
  const { clock, quotas, readDeck } = runner.parts;
  const { member, isWatching } = from;
  const submit = (deck?: Deck): Result =>
    runner.input({ type: "command", member, isWatching, command: { ...command, deck } }) as Result;

  if (from.queuedCommands) return void from.queuedCommands.push(() => handleCommand(runner, from, command, answer));
  if (command.type === "add-bot" && !quotas.allowsBotIn(runner.room)) return answer("too-many-bots");
  const id =
    command.type === "configure" &&
    isInCharge(runner.room, memberWith(runner.room, member)!) &&
    deckNeededBy(runner.room.settings, command.settings);
  if (!id) return answer(submit());
  if (!quotas.deckReads.spend(from.key, clock.now())) return answer("too-fast");

  const queued: (() => void)[] = (from.queuedCommands = []);
  readDeck(id, (deck) => {
    from.queuedCommands = undefined;
    if (runner.connections.get(from.socket) !== from) return;
    answer(deck.ok ? submit(deck.value) : deck.reason);
    for (const next of queued) next();
  });
}

function handleChat(runner: RoomRunner, from: Connection, message: MessageOf<"chat" | "emote">): Result {
  const member = memberWith(runner.room, from.member)!;
  if (message.type === "chat" && !runner.room.settings.chat) return "chat-off";
  if (message.type === "emote" && !runner.room.settings.emotes) return "chat-off";
  if (member.muted) return "muted";
  if (!from.usage[message.type].spend(runner.parts.clock.now())) return "too-fast";

  if (message.type === "emote") {
    runner.connections.broadcast({ type: "emoted", member: member.id, name: member.name, emote: message.emote });
  } else {
    runner.connections.broadcast(runner.chat.say(member, message.text));
    runner.input({ type: "spoke" });
  }
  return undefined;
}
