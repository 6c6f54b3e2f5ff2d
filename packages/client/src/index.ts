export { Api, ApiError, type ApiFailure } from "./api.ts";
export { dialRoom } from "./colyseus.ts";
export type * from "./connection.ts";
export { OFFLINE_AFTER, type LineStatus } from "./line.ts";
export { LiveRace } from "./live-race.ts";
export { memoryShelf, type Shelf } from "./outbox.ts";
export { Player, type Countdown, type PlayerOptions } from "./player.ts";
export type * from "./race-view.ts";
export { SoloRace } from "./solo-race.ts";
