import { changeSettings, JoinRequest, OpenRoomRequest, parseRoomCode, type OpenRoomReply } from "@tilerace/protocol";
import { Router } from "express";
import type { Directory } from "../rooms/directory.ts";
import { bodyOf, playerOf } from "./input.ts";
import { Refused } from "./refusal.ts";

export function roomRoutes(directory: Directory): Router {
  return Router()
    .post("/rooms", async (request, response) => {
      const founder = playerOf(request);
      const { settings: wanted = {}, bot } = bodyOf(request, OpenRoomRequest);
      const settings = changeSettings(undefined, wanted);
      if (!settings.ok) throw new Refused(400, settings.reason);

      const code = await directory.open({ founder, settings: settings.value, bot });
      response.status(201).json({ code } satisfies OpenRoomReply);
    })
    .post("/rooms/:code/join", async (request, response) => {
      const player = playerOf(request);
      const { name, watch = false } = bodyOf(request, JoinRequest);
      const code = parseRoomCode(request.params.code);
      if (!code) throw new Refused(404, "bad-code");

      const reservation = await directory.reserve(code, { player, name, watch });
      if (!reservation) throw new Refused(404, "no-such-room");
      response.json(reservation);
    });
}
