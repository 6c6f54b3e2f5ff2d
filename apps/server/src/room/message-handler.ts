import type { Deck, Millis } from "@tilerace/engine";
import {
  deckNeededBy,
  parseClientMessage,
  type ClientMessage,
  type Clock,
  type MessageRefusal,
  type ServerMessage,
} from "@tilerace/protocol";
import type { Refuse } from "../race/backlog.ts";
import type { RaceRunner } from "../race/runner.ts";
import type { Transport } from "../race/transport.ts";
import type { RoomInput } from "./apply.ts";
import type { Chat } from "./chat.ts";
import type { Command } from "./commands.ts";
import type { Connection, Connections } from "./connections.ts";
import { type ReadDeck } from "./decks.ts";
import type { PlayerQuotas } from "./quotas.ts";
import { isInCharge, memberWith, phaseOf, type Room } from "./state.ts";

/** A round trip that would earn more credit than this is measured a second way. */
const SLIGHT_LAG: Millis = 20;
/** A page resends only the requests of its last few seconds. */
const MAX_REQUESTS_KEPT = 100;

/** As much of a running room as its messages need. */
export interface Recipient {
  readonly room: Room;
  readonly race: RaceRunner | undefined;
  readonly chat: Chat;
  readonly connections: Connections;
  readonly parts: { clock: Clock; transport: Transport; quotas: PlayerQuotas; readDeck: ReadDeck };
  input(input: RoomInput): string | undefined;
}

type Result = MessageRefusal | undefined;
type Reply = (message: ServerMessage) => void;
/** Tells the sender how their message went. */
type Answer = (reason: Result) => void;
type Heard<Type> = Extract<ClientMessage, { type: Type }>;

/** Every message takes the same three steps: the parser, the rate limit, and its handler. */
export function receive(to: Recipient, from: Connection, json: string): void {
  const { clock, transport, quotas } = to.parts;
  const reply: Reply = (message) => transport.send(message, [from.socket]);
  const parsed = parseClientMessage(json);
  const actions = parsed.ok && parsed.value.type === "act" ? parsed.value.actions : undefined;

  const now = clock.now();
  const limiter = actions ? quotas.actions.of(from.key, now) : from.meters.message;

  const { request } = parsed;
  const { accepted } = from.meters;
  const answer: Answer = (reason) => {
    if (reason && actions) for (const { n } of actions) reply({ type: "refused", reason, n, request });
    else if (reason) reply({ type: "refused", reason, request });
    else if (request !== undefined) {
      if (accepted.push(request) > MAX_REQUESTS_KEPT) accepted.shift();
      reply({ type: "accepted", request });
    }
  };

  if (from.seat !== undefined) to.race?.drops.noteMessage(from.seat);
  if (!limiter.spend(now, actions?.length)) return answer("too-fast");
  if (!parsed.ok) return answer(parsed.reason);
  if (request !== undefined && accepted.includes(request)) return reply({ type: "accepted", request });
  handle(to, from, parsed.value, reply, answer);
}

function handle(to: Recipient, from: Connection, message: ClientMessage, reply: Reply, answer: Answer): void {
  const { room, race } = to;
  const { member, seat } = from;
  switch (message.type) {
    case "act":
      return answer(act(to, from, message, reply));
    case "covered": {
      const isAwaited = seat !== undefined && room.race?.outage && message.race === room.race.card.id;
      if (!isAwaited) return answer(undefined);
      return answer(
        mayCommand(to, from) ? (to.input({ type: "covered", member, at: message.at }) as Result) : "too-fast",
      );
    }
    case "select":
      if (seat === undefined) return answer("not-racing");
      race?.select(seat, message.tile);
      return answer(undefined);
    case "pong":
      if (seat !== undefined) race?.drops.notePong(seat, message.id);
      timePong(to, from, message, reply);
      return answer(undefined);
    case "nudge":
      reply({ type: "alive", at: phaseOf(room) === "racing" ? race?.now() : undefined });
      return answer(undefined);
    case "chat":
    case "emote":
      return answer(speak(to, from, message));
    default:
      return mayCommand(to, from) ? order(to, from, message, answer) : answer("too-fast");
  }
}

function act({ room, race }: Recipient, { seat }: Connection, message: Heard<"act">, reply: Reply): Result {
  if (!race || seat === undefined) return "not-racing";
  if (message.race !== room.race?.card.id) return "too-late";

  const refuse: Refuse = (n, reason) =>
    reply(reason === "repeated" ? { type: "acknowledged", n } : { type: "refused", reason, n });
  for (const action of message.actions) race.submit(seat, action, refuse);
  return undefined;
}

/** A program can be slow to answer on purpose, so its socket is timed too. */
function timePong(
  { parts }: Recipient,
  { socket, meters: { roundTrip } }: Connection,
  pong: Heard<"pong">,
  reply: Reply,
): void {
  const ping = roundTrip.answer(pong.id, parts.clock.now());
  if (!ping) return;
  if (roundTrip.smallest > SLIGHT_LAG) parts.transport.measureRoundTrip(socket, (time) => roundTrip.note(time));
  reply(ping);
}

function mayCommand(to: Recipient, { meters }: Connection): boolean {
  return meters.command.spend(to.parts.clock.now());
}

/** A command that needs a deck waits for the store, and the socket's later commands wait for it. */
function order(to: Recipient, from: Connection, command: Command, answer: Answer): void {
  const { clock, quotas, readDeck } = to.parts;
  const { member, isWatching } = from;
  const submit = (deck?: Deck): Result =>
    to.input({ type: "command", member, isWatching, command: { ...command, deck } }) as Result;

  if (from.waiting) return void from.waiting.push(() => order(to, from, command, answer));
  if (command.type === "add-bot" && !quotas.allowsBotIn(to.room)) return answer("too-many-bots");
  const id =
    command.type === "configure" &&
    isInCharge(to.room, memberWith(to.room, member)!) &&
    deckNeededBy(to.room.settings, command.settings);
  if (!id) return answer(submit());
  if (!quotas.deckReads.spend(from.key, clock.now())) return answer("too-fast");

  const waiting: (() => void)[] = (from.waiting = []);
  readDeck(id, (deck) => {
    from.waiting = undefined;
    if (to.connections.at(from.socket) !== from) return;
    answer(deck.ok ? submit(deck.value) : deck.reason);
    for (const next of waiting) next();
  });
}

function speak(to: Recipient, from: Connection, message: Heard<"chat" | "emote">): Result {
  const member = memberWith(to.room, from.member)!;
  if (message.type === "chat" && !to.room.settings.chat) return "chat-off";
  if (message.type === "emote" && !to.room.settings.emotes) return "chat-off";
  if (member.muted) return "muted";
  if (!from.meters[message.type].spend(to.parts.clock.now())) return "too-fast";

  if (message.type === "emote") {
    to.connections.broadcast({ type: "emoted", member: member.id, name: member.name, emote: message.emote });
  } else {
    to.connections.broadcast(to.chat.say(member, message.text));
    to.input({ type: "spoke" });
  }
  return undefined;
}
