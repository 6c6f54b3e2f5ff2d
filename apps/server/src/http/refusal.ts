import type { Parsed } from "@tilerace/engine";
import type { RefusalReply, RequestRefusal } from "@tilerace/protocol";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { RoomMoving } from "../room/directory.ts";
import { isOutage } from "../store/faults.ts";
import type { Store } from "../store/store.ts";

const HANG_UPS = ["ABORT_ERR", "ECONNRESET", "ERR_STREAM_PREMATURE_CLOSE"];

/** Thrown by a route to answer with a coded refusal. */
export class Refused extends Error {
  readonly status: number;
  readonly reason: RequestRefusal;

  constructor(status: number, reason: RequestRefusal) {
    super(reason);
    this.status = status;
    this.reason = reason;
  }
}

/** The value, or else a 404. */
export function found<Value>(value: Value | undefined, reason: RequestRefusal = "not-found"): Value {
  if (value === undefined) throw new Refused(404, reason);
  return value;
}

export type Statuses = Partial<Record<RequestRefusal, number>>;

/** The result's value, or else its refusal, with `status` unless `exceptions` has another for that reason. */
export function unwrap<Value>(result: Parsed<Value, RequestRefusal>, status: number, exceptions?: Statuses): Value {
  if (!result.ok) throw new Refused(exceptions?.[result.reason] ?? status, result.reason);
  return result.value;
}

export function errorHandler(log: Logger, store: Store): ErrorRequestHandler {
  return async (error: unknown, request, response, _next) => {
    if (request.socket.destroyed && HANG_UPS.includes((error as NodeJS.ErrnoException).code ?? ""))
      return log.debug({ err: error }, "A client hung up during its request");
    const refusal = asRefusal(error);
    const isDown = refusal.reason === "server-error" && (await isOutage(store, error));
    const { status, reason } = isDown ? new Refused(503, "database-down") : refusal;
    if (reason === "server-error") log.error({ err: error }, "A request failed");
    // The outage itself is logged once, by the health check.
    if (isDown) log.debug({ err: error }, "A request found the database down");
    if (reason === "room-moving") log.debug({ err: error }, "A request found its room out of reach");
    response.locals.refusal = reason;
    // A reply that has started cannot become a refusal, so it is cut off.
    if (response.headersSent) return void response.destroy();
    response.status(status).json({ reason } satisfies RefusalReply);
  };
}

/** Express's middleware throws errors that carry a status. */
function asRefusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof RoomMoving) return new Refused(503, "room-moving");
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status === 413) return new Refused(status, "too-large");
  return status >= 400 && status < 500 ? new Refused(status, "malformed") : new Refused(500, "server-error");
}
