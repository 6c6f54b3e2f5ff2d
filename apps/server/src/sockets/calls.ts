import type { Millis } from "@tilerace/engine";
import { matchMaker, ServerError, type IRoomCache } from "colyseus";
import { RoomMoving } from "../room/directory.ts";

/** From a call to a room, a ServerError means that its process did not answer. */
export async function answerOf<Answer>(call: Promise<Answer>): Promise<Answer> {
  try {
    return await call;
  } catch (error) {
    throw error instanceof ServerError ? moving(error) : error;
  }
}

export function moving(cause?: unknown): RoomMoving {
  return new RoomMoving("A room, or its process, is out of reach", { cause });
}

/** What must be known of rooms that the matchmaker cannot reach. */
export interface Reach {
  /** False while Redis is away, and once the process is stopping. */
  isReachable: () => boolean;
  /** Whether a room that is not listed is on its way back. */
  isExpected: (code: string) => Promise<boolean>;
}

/** The listing of the room or the tournament that has this code. */
export async function listingWith(code: string, { isReachable, isExpected }: Reach): Promise<IRoomCache | undefined> {
  if (!isReachable()) throw moving();
  const listing = await matchMaker.getRoomById(code);
  if (!listing && (await isExpected(code))) throw moving();
  return listing;
}

type Callable<Target> = {
  [Name in keyof Target]: Target[Name] extends (...given: never[]) => unknown ? Target[Name] : never;
};

type Caller<Target> = <Name extends keyof Target & string>(
  method: Name,
  ...given: Parameters<Callable<Target>[Name]>
) => Promise<Awaited<ReturnType<Callable<Target>[Name]>>>;

/** Gives the way to call a room's methods, on whichever process has it. Without `patience`, it waits as Colyseus does. */
export function callerOf<Target>(code: string, patience?: Millis): Caller<Target> {
  return (method, ...given) => answerOf(matchMaker.remoteRoomCall(code, method as never, given, patience)) as never;
}
