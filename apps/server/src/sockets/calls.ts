import type { Millis } from "@tilerace/engine";
import { matchMaker, ServerError, type IRoomCache } from "colyseus";
import { RoomMoving } from "../room/directory.ts";

/** From a call to a room, a ServerError means that its process did not answer. */
async function answerOf<Answer>(call: Promise<Answer>): Promise<Answer> {
  try {
    // From another process, it has been through JSON.
    return (await call) ?? (undefined as Answer);
  } catch (error) {
    throw error instanceof ServerError ? roomMoving(error) : error;
  }
}

export function roomMoving(cause?: unknown): RoomMoving {
  return new RoomMoving("A room, or its process, is out of reach", { cause });
}

/** What must be known of rooms that the matchmaker cannot reach. */
export interface Reachability {
  /** False while Redis is away, and once the process is stopping. */
  isReachable: () => boolean;
  /** Whether a process has stopped reporting, so that a call to it would only run out of time. */
  isSilent: (process: string) => boolean;
  /** Whether a room that is not listed is on its way back. Asking may bring it back. */
  isExpected: (code: string) => Promise<boolean>;
}

/** The listing of the room or the tournament that has this code. */
export async function findListing(
  code: string,
  { isReachable, isSilent, isExpected }: Reachability,
): Promise<IRoomCache | undefined> {
  if (!isReachable()) throw roomMoving();
  const listing: IRoomCache | undefined = await matchMaker.getRoomById(code);
  if (listing && isSilent(listing.processId)) throw roomMoving();
  if (listing || !(await isExpected(code))) return listing;
  return (await matchMaker.getRoomById(code)) ?? Promise.reject(roomMoving());
}

/** Opens a room or a tournament on the process that has the fewest, and waits until it would outlive a crash. */
export async function createRoom(type: string, code: string, options: object): Promise<void> {
  // Of another process's error only the text arrives. It may have begun to stop.
  await matchMaker.createRoom(type, { code, options }).catch((error: unknown) => Promise.reject(roomMoving(error)));
  await remoteRoom<{ secure(): void }>(code)("secure");
}

type Callable<Target> = {
  [Name in keyof Target]: Target[Name] extends (...given: never[]) => unknown ? Target[Name] : never;
};

type Caller<Target> = <Name extends keyof Target & string>(
  method: Name,
  ...given: Parameters<Callable<Target>[Name]>
) => Promise<Awaited<ReturnType<Callable<Target>[Name]>>>;

/** Gives the way to call a room's methods, on whichever process has it. Without `patience`, it waits as Colyseus does. */
export function remoteRoom<Target>(code: string, patience?: Millis): Caller<Target> {
  return (method, ...given) => answerOf(matchMaker.remoteRoomCall(code, method as never, given, patience)) as never;
}
