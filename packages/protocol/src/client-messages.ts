import { refuse, STRENGTHS, type Parsed } from "@tilerace/engine";
import * as z from "zod/mini";
import { ActionSchema, RaceTime, TileSchema } from "./actions.ts";
import { Avatar } from "./avatar.ts";
import { MAX_CHALLENGE_MINUTES, MAX_HEAD_START_SECONDS, MAX_ACTIONS_PER_MESSAGE, TEAM_COUNT } from "./limits.ts";
import type { MessageRefusal } from "./refusals.ts";
import { SettingsChange, upTo } from "./settings.ts";
import { ChatText, Name } from "./text-schemas.ts";

export const EMOTES = ["clap", "laugh", "wow", "cry", "think", "heart"] as const;

export type Emote = (typeof EMOTES)[number];

const id = z.string().check(z.maxLength(40));

export function message<Type extends string, Fields extends z.core.$ZodShape>(
  type: Type,
  fields: Fields,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields }) as never;
}

/** The host's commands for a running race, in a room or a tournament. */
export const RACE_CONTROLS = [
  message("pause", {}),
  message("resume", {}),
  message("add-time", { seconds: upTo(MAX_CHALLENGE_MINUTES * 60) }),
  /** Ends the race with the result as it stands. */
  message("end", {}),
  /** Ends the race with no result. */
  message("stop", {}),
] as const;

export type RaceControl = z.infer<(typeof RACE_CONTROLS)[number]>;

/** The host's commands for one participant, in a room or a tournament. `target` has the field that says whom. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- The schemas' types can only be inferred.
export function participantCommands<Target extends z.core.$ZodShape>(target: Target) {
  return [
    message("give-name", { ...target, name: Name }),
    message("mute", { ...target, muted: z.boolean() }),
    message("remove", target),
    message("team", { ...target, team: upTo(TEAM_COUNT - 1) }),
    message("co-host", { ...target, coHost: z.boolean() }),
  ] as const;
}

export type ParticipantCommand = z.infer<ReturnType<typeof participantCommands<{}>>[number]>;

const MESSAGES = [
  message("act", {
    race: id,
    actions: z.array(ActionSchema).check(z.minLength(1), z.maxLength(MAX_ACTIONS_PER_MESSAGE)),
  }),
  message("covered", { race: id, at: RaceTime }),
  message("select", { tile: TileSchema }),
  message("pong", { id: z.int() }),
  message("nudge", {}),
  message("chat", { text: ChatText }),
  message("emote", { emote: z.enum(EMOTES) }),

  message("ready", { ready: z.boolean() }),
  message("role", { role: z.enum(["racer", "spectator"]) }),
  message("rename", { name: Name }),
  message("avatar", { avatar: Avatar }),

  message("configure", { settings: SettingsChange }),
  message("start", {}),
  message("add-bot", { strength: z.enum(STRENGTHS) }),
  message("make-host", { member: id }),
  /** Moves a member to the audience, where they stay until the host seats them again. */
  message("seat", { member: id, seated: z.boolean() }),
  message("head-start", { member: id, seconds: upTo(MAX_HEAD_START_SECONDS) }),
  ...participantCommands({ member: id }),
  ...RACE_CONTROLS,
] as const;

export const ClientMessage = z.discriminatedUnion("type", MESSAGES);

export type ClientMessage = z.infer<typeof ClientMessage>;

/** A field that a person types gets a refusal of its own. */
const REFUSAL_BY_FIELD: Record<PropertyKey, MessageRefusal> = {
  name: "bad-name",
  text: "bad-chat",
  settings: "bad-settings",
};

/** Compiled on first use, because that needs `new Function`, which the page's security policy forbids. */
let compiled: typeof ClientMessage | undefined;

type ParsedMessage = Parsed<ClientMessage, MessageRefusal>;

/** Parses every message from a client. Any message may have a `request` number, which its answer repeats. */
export function parseClientMessage(json: string): ParsedMessage & { request?: number } {
  let input: unknown;
  try {
    input = JSON.parse(json);
  } catch {
    return refuse("malformed");
  }

  if (typeof input !== "object" || input === null || !("request" in input)) return parseFields(input);
  const { request, ...fields } = input;
  return Number.isSafeInteger(request) ? { ...parseFields(fields), request: request as number } : refuse("malformed");
}

function parseFields(input: unknown): ParsedMessage {
  const parsed = (compiled ??= z.compile(ClientMessage, { strict: true })).safeParse(input);
  if (parsed.success) return { ok: true, value: parsed.data };

  const field = parsed.error.issues[0]?.path[0];
  if (field === "type") return refuse("unknown-message");
  return refuse((field && REFUSAL_BY_FIELD[field]) || "malformed");
}
