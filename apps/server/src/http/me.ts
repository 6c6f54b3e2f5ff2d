import { groupPass, JourneyStars, parsePass, PassRequest, RenameRequest, type PassKind } from "@tilerace/protocol";
import { Router, type Request, type RequestHandler } from "express";
import { mergeJourney } from "../store/journey.ts";
import { holderOf, issuePass, usePass } from "../store/passes.ts";
import { deletePlayer, ensurePlayer, findPlayer, isDeletedKey, namePerson, readMe } from "../store/players.ts";
import { exportPlayer } from "../store/profiles.ts";
import { askerOf, bodyOf, keyOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";
import { sendJsonInPieces } from "./transfers.ts";

const UNKNOWN_PASS = { device: "bad-device-code", recovery: "bad-recovery-key" } as const;

/** A player's own identity and data. */
export function meRoutes({ db, calendar, guesses, directory, transfers }: Services): Router {
  const playerOf = (request: Request): Promise<string> => ensurePlayer(db, keyOf(request), "", calendar.now());

  function issue(kind: PassKind): RequestHandler {
    return async (request, response) => {
      const pass = await issuePass(db, await playerOf(request), kind, calendar.now());
      response.status(201).json({ pass: groupPass(pass) });
    };
  }

  function redeem(kind: PassKind): RequestHandler {
    return async (request, response) => {
      const key = keyOf(request);
      const { pass: typed, replace = false } = bodyOf(request, PassRequest);
      const pass = parsePass(kind, typed);
      if (!pass) throw new Refused(404, UNKNOWN_PASS[kind]);

      const holder = await holderOf(db, pass, calendar.now());
      if (!guesses.mayTell(askerOf(request), pass, holder !== undefined)) throw new Refused(429, "too-many-guesses");
      if (!holder) throw new Refused(404, UNKNOWN_PASS[kind]);

      const outcome = await usePass(db, { pass, holder, key, replace });
      if (outcome === "spent") throw new Refused(404, UNKNOWN_PASS[kind]);
      if (outcome === "would-lose-history") throw new Refused(409, outcome);
      response.json(await readMe(db, holder));
    };
  }

  return Router()
    .get("/me", async (request, response) => {
      response.json(await readMe(db, await playerOf(request)));
    })
    .put("/me", async (request, response) => {
      const [key, { name }] = [keyOf(request), bodyOf(request, RenameRequest)];
      if (await isDeletedKey(db, key)) throw new Refused(410, "player-deleted");
      const person = { id: await playerOf(request), key };
      await namePerson(db, person, name, calendar.now());

      const me = await readMe(db, person.id);
      directory.announce({ type: "renamed", person, name: me.name });
      response.json(me);
    })
    .delete("/me", async (request, response) => {
      const key = keyOf(request);
      const id = await findPlayer(db, key);
      if (id) await deletePlayer(db, id, key);
      directory.announce({ type: "deleted", person: { id, key } });
      response.json({});
    })
    .put("/me/journey", async (request, response) => {
      const [key, { stars }] = [keyOf(request), bodyOf(request, JourneyStars)];
      if (await isDeletedKey(db, key)) throw new Refused(410, "player-deleted");
      response.json({ stars: await mergeJourney(db, await playerOf(request), stars) } satisfies JourneyStars);
    })
    .get("/me/data", async (request, response) => {
      const player = await playerOf(request);
      await transfers.run(request, response, () =>
        sendJsonInPieces(response, exportPlayer(db, player, calendar.now())),
      );
    })
    .post("/me/device-code", issue("device"))
    .post("/me/recovery-key", issue("recovery"))
    .post("/me/link", redeem("device"))
    .post("/me/recover", redeem("recovery"));
}
