import type { NumberedAction } from "@tilerace/engine";
import { parseClientMessage, type ClientMessage, type MessageRefusal, type ServerMessage } from "@tilerace/protocol";
import { obey } from "./commands.ts";
import type { Match } from "./match.ts";
import type { Member } from "./member.ts";

type Reply = (message: ServerMessage) => void;

/** Every message takes the same three steps: the parser, the rate limit, and its handler. */
export function receive(match: Match, sender: Member, json: string, reply: Reply): void {
  const parsed = parseClientMessage(json);
  const actions = parsed.ok && parsed.value.type === "act" ? parsed.value.actions : undefined;

  let reason: MessageRefusal | undefined;
  if (!sender.allowances.message.spend(match.clock.now(), actions?.length)) reason = "too-fast";
  else reason = parsed.ok ? handle(match, sender, parsed.value, reply) : parsed.reason;

  if (reason && actions) for (const { n } of actions) reply({ type: "refused", reason, n });
  else if (reason) reply({ type: "refused", reason });
}

function handle(match: Match, sender: Member, message: ClientMessage, reply: Reply): MessageRefusal | undefined {
  const { runner, clock } = match;
  switch (message.type) {
    case "act":
      return act(match, sender, message.race, message.actions, reply);
    case "select": {
      const seat = runner?.seatOf(sender);
      if (seat === undefined) return "not-racing";
      runner?.select(seat, message.tile);
      return undefined;
    }
    case "pong": {
      const ping = sender.roundTrip.answer(message.id, clock.now());
      if (ping) reply(ping);
      return undefined;
    }
    case "nudge":
      reply({ type: "alive", at: runner?.phase === "racing" ? runner.now() : undefined });
      return undefined;
    case "chat":
      match.stir();
      return match.settings.chat ? match.chat.say(sender, message.text) : "chat-off";
    case "emote":
      return match.chat.emote(sender, message.emote);
    default: {
      const reason = sender.allowances.command.spend(clock.now()) ? obey(match, sender, message) : "too-fast";
      if (reason) return reason;
      match.stir();
      match.settle();
      return undefined;
    }
  }
}

function act(
  { runner }: Match,
  sender: Member,
  race: string,
  actions: NumberedAction[],
  reply: Reply,
): MessageRefusal | undefined {
  const seat = runner?.seatOf(sender);
  if (!runner || seat === undefined) return "not-racing";
  if (race !== runner.draw.card.id) return "too-late";

  for (const action of actions) {
    const verdict = runner.submit(seat, action);
    if (verdict.ok) continue;
    const { n } = action;
    reply(verdict.reason === "repeated" ? { type: "acknowledged", n } : { type: "refused", reason: verdict.reason, n });
  }
  return undefined;
}
