import { Token, type RequestRefusal } from "@tilerace/protocol";
import type { Request } from "express";
import type * as z from "zod/mini";
import { hashOf } from "../secrets.ts";
import { Refused } from "./refusal.ts";

const REFUSAL_BY_FIELD: Record<PropertyKey, RequestRefusal> = { name: "bad-name", settings: "bad-settings" };

export function bodyOf<Body>(request: Request, schema: z.ZodMiniType<Body>): Body {
  const parsed = schema.safeParse(request.body ?? {});
  if (parsed.success) return parsed.data;

  const field = parsed.error.issues[0]?.path[0];
  throw new Refused(400, (field && REFUSAL_BY_FIELD[field]) || "malformed");
}

export function playerOf(request: Request): string {
  const token = Token.safeParse(request.get("authorization")?.replace(/^Bearer /i, ""));
  if (!token.success) throw new Refused(401, "bad-token");
  return hashOf(token.data);
}
