/** Who someone is to a room or a race. */
export interface Person {
  /** Their player's id. It is missing if they have no player yet, or if the database was down when they came. */
  id?: string;
  /** The hash of their browser's token. */
  key: string;
}

/** Stands in the place of a player who has deleted their data. */
export const NOBODY: Person = { key: "" };

export function isNobody({ key }: Person): boolean {
  return key === NOBODY.key;
}

/** A player is the same on every device, and a device that is linked to another player is someone else. */
export function isSamePerson(one: Person | undefined, other: Person): boolean {
  if (!one || isNobody(one)) return false;
  return one.id !== undefined && other.id !== undefined ? one.id === other.id : one.key === other.key;
}
