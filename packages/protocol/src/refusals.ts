import type { RaceRefusal, RulesConflict, SeatsConflict, SettingsRefusal } from "@tilerace/engine";
import type { HistoryRefusal } from "./solo-history.ts";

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
  | "too-many-bots"
  | "nobody-ready"
  | "chat-off"
  | "listed-picture"
  | "listed-deck"
  | "no-such-deck"
  | "database-down"
  | "public-rooms-off"
  | "fixed-room"
  | "maker-stays"
  | "no-race"
  | "too-much-time"
  | "seats-closed"
  | "stand-in"
  | "not-titler"
  | NameRefusal;

export type BroadcastRefusal = "private" | "unlisted" | "chat-off" | "chat-busy" | "slow-mode" | "racing-now";

/** Why a command about a participant changed nothing. */
export type ParticipantRefusal =
  | "no-such-member"
  | "maker-stays"
  | "not-host"
  | "name-taken"
  | "name-fixed"
  | "bad-settings";

/** Why someone may not take a name. */
export type NameRefusal = "muted" | "name-taken" | "rude-name" | "name-fixed";

export type TournamentRefusal =
  | "no-such-tournament"
  | "not-owner"
  | "bad-length"
  | "tournament-full"
  | "tournament-over"
  | "too-much-time"
  | "deadline-passed"
  | "bracket-drawn"
  | "not-titler"
  | "seats-closed"
  | "too-few-entrants"
  | "no-such-member"
  | "race-in-progress"
  | "no-race"
  | "locked"
  | "removed"
  | NameRefusal;

export type ChallengeRefusal =
  | "no-such-challenge"
  | "own-challenge"
  | "rival-blocked"
  | "rival-unavailable"
  | "cannot-be-rated"
  | "rated-against-bot"
  | "too-many-blocks";

export type PictureRefusal =
  | "uploads-off"
  | "not-a-picture"
  | "heic-picture"
  | "broken-picture"
  | "picture-too-large"
  | "too-many-pixels"
  | "player-quota"
  | "server-quota";

export type DeckRefusal =
  | "no-such-deck"
  | "listed-deck"
  | "not-a-list"
  | "broken-workbook"
  | "no-pairs"
  | "too-many-pairs"
  | "list-too-large"
  | "bad-pair"
  | "bad-deck-name"
  | "not-your-deck"
  | "deck-changed"
  | "player-deck-quota"
  | "server-deck-quota";

export type PracticeRefusal = "guest-practice" | "other-player" | "bad-practice-log" | "pairs-not-in-deck";

export type ClassRefusal =
  | "no-such-class"
  | "no-such-pupil"
  | "bad-class-name"
  | "bad-pupil-name"
  | "bad-time-zone"
  | "too-many-pupils"
  | "too-many-classes"
  | "too-many-teachers"
  | "last-teacher"
  | "no-names"
  | "not-a-pupil"
  | "not-for-pupils"
  | "class-only";

export type SignInRefusal =
  | "bad-card"
  | "bad-device-code"
  | "bad-recovery-key"
  | "bad-invitation"
  | "bad-passkey"
  | "unknown-passkey"
  | "no-passkeys-here"
  | "too-many-passkeys"
  | "sign-in-expired"
  | "no-provider"
  | "provider-down"
  | "provider-denied"
  | "provider-failed"
  | "provider-session"
  | "other-address"
  | "account-needed"
  | "would-lose-history"
  | "would-lose-operator"
  | "too-much-to-keep"
  | "sign-out-first"
  | "only-way-in";

/** Refusals that any route can give. */
export type AdmissionRefusal =
  | "access-needed"
  | "sign-in-needed"
  | "signed-out"
  | "bad-access-code"
  | "banned"
  | "wrong-origin"
  | "player-deleted"
  | "server-full"
  | "server-busy"
  | "too-many-rooms"
  | "too-many-players"
  | "too-many-connections";

/** Why a replay file did not open. */
export type ReplayRefusal = "not-a-replay" | "replay-changed" | "replay-cut-off" | "replay-too-large" | "replay-newer";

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
  | "listed-picture"
  | "too-many-guesses"
  | "too-fast"
  | "no-such-player"
  | "no-such-replay"
  | "no-such-match"
  | "hidden-today"
  | "hidden-homework"
  | "hidden-delay"
  | "no-ghost"
  | SignInRefusal
  | "in-rated-room"
  | "not-host"
  | PictureRefusal
  | DeckRefusal
  | PracticeRefusal
  | ClassRefusal
  | HistoryRefusal
  | TournamentRefusal
  | BroadcastRefusal
  | ChallengeRefusal
  | "is-tournament"
  | "admin-off"
  | "setting-fixed"
  | "bad-secret"
  | "too-many-reports"
  | "backups-off"
  | "own-race"
  | AdmissionRefusal
  | "public-rooms-off"
  | "room-moving"
  | "database-down"
  | "server-error";

/** Why the server closed a socket. The client must not reconnect after one of these. */
export type Dismissal =
  | "replaced"
  | "removed"
  | "locked"
  | "name-needed"
  | "private"
  | "unlisted"
  | "no-show"
  | "idle"
  | "closed"
  | "banned"
  | "player-deleted";
