export { Api, ApiError, type ApiFailure } from "./api.ts";
export * from "./connection.ts";
export { OFFLINE_AFTER, type LineStatus } from "./line.ts";
export { LiveRace } from "./live-race.ts";
export { memoryShelf, type Shelf } from "./outbox.ts";
export { Playback } from "./playback.ts";
export { Player, type Countdown, type PlayerOptions } from "./player.ts";
export type * from "./race-view.ts";
export { SoloRace, type SoloEntry } from "./solo-race.ts";
