import { MOST_BODY_BYTES } from "@tilerace/protocol";
import express, { Router } from "express";
import { keyOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Admission } from "./admission.ts";

/** Stands before the JSON routes, and reads their bodies. */
export function limitRequests(admission: Admission): Router {
  return Router()
    .use((request, _response, next) => {
      // Express would take in the whole body before it said so.
      if (Number(request.get("content-length")) > MOST_BODY_BYTES) throw new Refused(413, "too-large");
      next();
    })
    .use(express.json({ limit: MOST_BODY_BYTES }))
    .use("/me", async (request, _response, next) => {
      if (request.method !== "DELETE") await admission.admitPlayer(request, keyOf(request));
      next();
    });
}
