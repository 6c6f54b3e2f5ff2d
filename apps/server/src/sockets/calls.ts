import type { Millis } from "@tilerace/engine";
import { matchMaker, ServerError, type IRoomCache } from "colyseus";
import type { Broadcaster } from "../broadcast/broadcaster.ts";
import { RoomMoving, type BroadcastCall } from "../room/directory.ts";

/** A call to a room fails with a ServerError if the room's process did not answer. */
async function answerOf<Answer>(call: Promise<Answer>): Promise<Answer> {
  try {
    // An answer from another process has been through JSON, which turns undefined into null.
    return (await call) ?? (undefined as Answer);
  } catch (error) {
    throw error instanceof ServerError ? roomMoving(error) : error;
  }
}

export function roomMoving(cause?: unknown): RoomMoving {
  return new RoomMoving("A room, or its process, is out of reach", { cause });
}

/** Tells a room that does not exist from one that is out of reach for now. */
export interface Reachability {
  /** False while Redis is away, and once the process is stopping. */
  isReachable: () => boolean;
  /** Whether a process has stopped sending heartbeats, so that a call to it would only time out. */
  isSilent: (process: string) => boolean;
  /** Whether an unlisted room is in the journal, and so will be restored. Asking may restore it. */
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
  // Only the text of another process's error arrives, so any error is taken to mean that the process is stopping.
  await matchMaker.createRoom(type, { code, options }).catch((error: unknown) => Promise.reject(roomMoving(error)));
  await remoteRoom<{ waitUntilWritten(): void }>(code)("waitUntilWritten");
}

type Callable<Target> = {
  [Name in keyof Target]: Target[Name] extends (...args: never[]) => unknown ? Target[Name] : never;
};

type Caller<Target> = <Name extends keyof Target & string>(
  method: Name,
  ...args: Parameters<Callable<Target>[Name]>
) => Promise<Awaited<ReturnType<Callable<Target>[Name]>>>;

/** Calls a room's methods, on whichever process has it. The default `timeout` is Colyseus's. */
export function remoteRoom<Target>(code: string, timeout?: Millis): Caller<Target> {
  return (method, ...args) => answerOf(matchMaker.remoteRoomCall(code, method as never, args, timeout)) as never;
}

/** The room's end of `findBroadcast`. A call from another process has been through JSON, which turns undefined into null. */
export function callBroadcast(broadcaster: Broadcaster, method: BroadcastCall, args: unknown[]): unknown {
  return Reflect.apply(
    broadcaster[method],
    broadcaster,
    args.map((each) => each ?? undefined),
  );
}
