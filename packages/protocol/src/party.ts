/** Names one of the `partyRaces` of a game. */
export type Twist = string;

/** From the end of one race to the next one's countdown, unless everyone is ready sooner. */
export const PARTY_BREAK_SECONDS = 20;

/** The state of a room's Party. */
export interface PartyView {
  /** How many of its races are over. After the last, the next race begins a new Party. */
  played: number;
  /** The twist of the running race, or else of the next one. */
  twist: Twist;
  /** By member. */
  points: Record<string, number>;
  /** The points from the latest race, by member. */
  gained: Record<string, number>;
  /** Until the next race starts by itself. */
  secondsLeft?: number;
}
