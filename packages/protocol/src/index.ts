export * from "./answers.ts";
export * from "./api/index.ts";
export * from "./avatar.ts";
export * from "./broadcast.ts";
export * from "./cards.ts";
export * from "./challenges.ts";
export {
  ClientMessage,
  EMOTES,
  parseClientMessage,
  type ParticipantCommand,
  type RaceControl,
} from "./client-messages.ts";
export * from "./classes.ts";
export * from "./clock.ts";
export * from "./colours.ts";
export * from "./contest.ts";
export * from "./csv.ts";
export * from "./deck-questions.ts";
export * from "./deck-replies.ts";
export * from "./deck-schemas.ts";
export * from "./deck-table.ts";
export * from "./decks.ts";
export * from "./generated-name.ts";
export * from "./guest.ts";
export * from "./journey.ts";
export * from "./learning.ts";
export * from "./limits.ts";
export * from "./lobby.ts";
export * from "./matches.ts";
export * from "./names-preview.ts";
export * from "./party.ts";
export * from "./passes.ts";
export * from "./records.ts";
export type * from "./refusals.ts";
export * from "./replay.ts";
export * from "./replay-file.ts";
export * from "./room-code.ts";
export * from "./room-view.ts";
export type * from "./server-messages.ts";
export * from "./settings.ts";
export * from "./solo-history.ts";
export * from "./text.ts";
export * from "./text-schemas.ts";
export * from "./tournaments.ts";
export * from "./credentials.ts";
export * from "./site-settings.ts";
