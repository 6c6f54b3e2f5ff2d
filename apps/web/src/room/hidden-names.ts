import { everyoneIn, type RoomView } from "@tilerace/protocol";

/** Whether the room shows a name in place of this member's own. A profile or a record would then give them away. */
export function isNameHidden(room: RoomView, member: string): boolean {
  return everyoneIn(room).find(({ id }) => id === member)?.alias !== false;
}
