import type { RaceRefusal, RulesConflict, SeatsConflict, SettingsRefusal } from "@tilerace/engine";

/** Why a message from a player changed nothing. */
export type MessageRefusal =
  | RaceRefusal
  | SettingsRefusal
  | RulesConflict
  | SeatsConflict
  | "malformed"
  | "unknown-message"
  | "too-fast"
  | "bad-name"
  | "bad-chat"
  | "not-host"
  | "not-racing"
  | "race-in-progress"
  | "watching-only"
  | "no-such-member"
  | "room-full"
  | "nobody-ready"
  | "chat-off"
  | "muted";

/** Why a request over HTTP was turned down. */
export type RequestRefusal =
  | SettingsRefusal
  | RulesConflict
  | "malformed"
  | "too-large"
  | "not-found"
  | "bad-name"
  | "bad-token"
  | "bad-code"
  | "no-such-room"
  | "server-error";

/** Why the server closed a socket, where the client should not simply dial again. */
export type Dismissal = "replaced" | "removed" | "locked";

export type RefusalCode = MessageRefusal | RequestRefusal | Dismissal;
