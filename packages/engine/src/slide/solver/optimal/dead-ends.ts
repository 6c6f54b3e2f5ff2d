import { slotOf } from "./bits.ts";

/** The table starts at 12 kB, so that a short search stays in the processor's cache, and stops growing at 3 MB. */
const FIRST_SLOT_BITS = 10;
const MAX_SLOT_BITS = 18;
const WRITES_PER_SLOT = 4;

/** A slot holds the two words of a position, and the steps that were not enough. */
const SLOT_SIZE = 3;

/**
 * A transposition table: positions from which a search has failed, so that it does not try again when it comes by
 * another way. It forgets as it fills, which costs time and never a solution.
 */
export interface DeadEnds {
  slotBits: number;
  slots: Int32Array;
  writes: number;
}

export function noDeadEnds(slotBits: number = FIRST_SLOT_BITS): DeadEnds {
  return { slotBits, slots: new Int32Array(SLOT_SIZE * 2 ** slotBits), writes: 0 };
}

/** The same table, or a larger and empty one if this is crowded. */
export function withRoom(deadEnds: DeadEnds): DeadEnds {
  const { slotBits, writes } = deadEnds;
  return writes > WRITES_PER_SLOT * 2 ** slotBits && slotBits < MAX_SLOT_BITS ? noDeadEnds(slotBits + 2) : deadEnds;
}

export function isDeadEnd({ slots, slotBits }: DeadEnds, position: Int32Array, steps: number): boolean {
  const slot = SLOT_SIZE * slotOf(position, slotBits);
  return slots[slot] === position[0] && slots[slot + 1] === position[1] && slots[slot + 2]! >= steps;
}

export function addDeadEnd(deadEnds: DeadEnds, position: Int32Array, steps: number): void {
  const { slots, slotBits } = deadEnds;
  const slot = SLOT_SIZE * slotOf(position, slotBits);
  slots[slot] = position[0]!;
  slots[slot + 1] = position[1]!;
  slots[slot + 2] = steps;
  deadEnds.writes++;
}
