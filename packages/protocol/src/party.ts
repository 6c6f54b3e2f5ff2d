/** What sets each of a Party's races apart. Stones stand in for Grab when the racers cannot share a board. */
export type Twist = "shape" | "gravity" | "slide" | "grab" | "stones" | "ice";

export const PARTY_TWISTS: readonly Twist[] = ["shape", "gravity", "slide", "grab", "ice"];

/** From the end of one race to the next one's countdown, unless everyone is ready sooner. */
export const PARTY_BREAK_SECONDS = 20;

/** How a room's Party stands. */
export interface PartyView {
  /** How many of its races are over. After the last, the next race begins a new Party. */
  played: number;
  /** Of the race that is on, or else the next. */
  twist: Twist;
  /** By member. */
  points: Record<string, number>;
  /** What the latest race added. */
  gained: Record<string, number>;
  /** Until the next race starts by itself. */
  secondsLeft?: number;
}
