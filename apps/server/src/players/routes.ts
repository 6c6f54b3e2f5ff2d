import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import {
  AvatarRequest,
  groupPass,
  JourneyStars,
  parsePass,
  PassRequest,
  RenameRequest,
  type PassKind,
} from "@tilerace/protocol";
import { Router, type RequestHandler } from "express";
import { playerOf } from "../auth/requester.ts";
import { askerOf, bodyOf, keyOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { sendJsonInPieces } from "../http/transfers.ts";
import { exportPlayer } from "./export.ts";

const UNKNOWN_PASS = { device: "bad-device-code", recovery: "bad-recovery-key" } as const;

/** An erasure is durable once it is written. Its reply waits this long for the rest, as a deck may be in many replays. */
const MAX_ERASURE_WAIT: Millis = 3000;

/** A player's own identity and data. */
export function meRoutes(services: Services): Router {
  const { store, calendar, guesses, directory, erasures, transfers } = services;
  const finishErasure = (): Promise<void> =>
    Promise.race([erasures.finish(), sleep(MAX_ERASURE_WAIT, undefined, { ref: false })]);

  function issue(kind: PassKind): RequestHandler {
    return async (request, response) => {
      const pass = await store.passes.issuePass(await playerOf(request, services), kind, calendar.now());
      response.status(201).json({ pass: groupPass(pass) });
    };
  }

  function redeem(kind: PassKind): RequestHandler {
    return async (request, response) => {
      const key = keyOf(request);
      const { pass: typed, replace = false } = bodyOf(request, PassRequest);
      const pass = parsePass(kind, typed);
      if (!pass) throw new Refused(404, UNKNOWN_PASS[kind]);

      const holder = await store.passes.holderOf(pass, calendar.now());
      if (!guesses.allow(askerOf(request), pass, holder !== undefined)) throw new Refused(429, "too-many-guesses");
      if (!holder) throw new Refused(404, UNKNOWN_PASS[kind]);

      const outcome = await store.passes.usePass({ pass, holder, key, replace }, calendar.now());
      if (outcome === "spent") throw new Refused(404, UNKNOWN_PASS[kind]);
      if (outcome === "would-lose-history") throw new Refused(409, outcome);
      await finishErasure();
      response.json(await store.players.readMe(holder));
    };
  }

  return Router()
    .get("/me", async (request, response) => {
      response.json(await store.players.readMe(await playerOf(request, services)));
    })
    .put("/me", async (request, response) => {
      const [key, { name }] = [keyOf(request), bodyOf(request, RenameRequest)];
      const person = { id: await playerOf(request, services), key };
      await store.players.namePerson(person, name, calendar.now());

      const me = await store.players.readMe(person.id);
      directory.notifyAllProcesses({ type: "renamed", person, name: me.name });
      response.json(me);
    })
    .delete("/me", async (request, response) => {
      await store.erasedPlayers.erasePlayer(keyOf(request), calendar.now(), {
        retiresKey: request.query.retire !== undefined,
      });
      await finishErasure();
      response.json({});
    })
    .put("/me/avatar", async (request, response) => {
      const { avatar } = bodyOf(request, AvatarRequest);
      const player = await playerOf(request, services);
      await store.players.setAvatar(player, avatar);
      response.json(await store.players.readMe(player));
    })
    .put("/me/journey", async (request, response) => {
      const { stars } = bodyOf(request, JourneyStars);
      response.json({
        stars: await store.players.mergeJourney(await playerOf(request, services), stars),
      } satisfies JourneyStars);
    })
    .get("/me/data", async (request, response) => {
      const player = await playerOf(request, services);
      await transfers.run(request, response, () =>
        sendJsonInPieces(response, exportPlayer(store, player, calendar.now())),
      );
    })
    .post("/me/device-code", issue("device"))
    .post("/me/recovery-key", issue("recovery"))
    .post("/me/link", redeem("device"))
    .post("/me/recover", redeem("recovery"));
}
