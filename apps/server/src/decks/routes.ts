import type { Deck, Parsed } from "@tilerace/engine";
import {
  DECK_FORMATS,
  DeckName,
  MAX_LIST_BYTES,
  type DeckContent,
  type DeckLibrary,
  type DeckRefusal,
  type ImportReply,
} from "@tilerace/protocol";
import { Router, type Request, type RequestHandler } from "express";
import { jobRunner, type RunJob } from "./job-runner.ts";
import type { ListOptions } from "./reading/index.ts";
import { STARTERS } from "./starters/index.ts";
import { ENCODINGS } from "../encoding.ts";
import { quotaFor } from "../limits/address.ts";
import { identify } from "../auth/requester.ts";
import { askerOf, idOf, keyOf, queryOf, viewerOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { sendFile, sendJsonInPieces } from "../http/transfers.ts";
import { withUpload } from "../http/uploads.ts";
import { findDeck } from "./find.ts";

const LIST = { mostBytes: MAX_LIST_BYTES, refusal: "list-too-large" } as const;
const USUAL_NAME = "Deck";
const STATUSES: Partial<Record<DeckRefusal, number>> = {
  "no-such-deck": 404,
  "deck-changed": 409,
  "player-deck-quota": 409,
  "server-deck-quota": 409,
  "list-too-large": 413,
  "too-many-pairs": 413,
  "not-a-list": 415,
  "broken-workbook": 415,
};

export function deckRoutes(services: Services): Router {
  const { settings, store, calendar, log, admission, directory, transfers } = services;
  const run: RunJob = jobRunner((failure) => log.info(failure, "A list could not be converted"));

  /** A route whose body is a file. What `work` gives is the reply, or its JSON. */
  function withList(
    status: number,
    work: (request: Request, file: string) => Promise<object | string>,
  ): RequestHandler {
    return async (request, response) => {
      await identify(request, services);
      spendDeckWork(request, services);
      await withUpload(request, response, services, LIST, async (file) => {
        const reply = await work(request, file);
        await sendJsonInPieces(response.status(status), [typeof reply === "string" ? reply : JSON.stringify(reply)]);
      });
    };
  }

  async function save(request: Request, content: DeckContent, id?: string, revision?: string): Promise<Deck> {
    const [key, changedAt] = [keyOf(request), calendar.now()];
    await admission.admitPlayer(request, key);
    const owner = await store.players.ensurePlayer(key, "", changedAt);
    return valueOf(
      await store.decks.saveDeck(content, { id, revision, owner, changedAt }, quotaFor(request, settings.deckQuota)),
    );
  }

  async function importList(request: Request, file: string): Promise<ImportReply> {
    const list = valueOf(await run("import", file, listOptionsOf(request)));
    const { pairs, languages, skipped, unused } = list;
    const name = DeckName.safeParse(request.query.name || list.title || USUAL_NAME).data;
    if (!name) throw new Refused(400, "bad-deck-name");
    if (pairs.length === 0) throw new Refused(400, "no-pairs");
    const deck = await save(request, { name, pairs, languages });
    return { ...deck, skipped, doubts: list.questions.map(({ doubt }) => doubt), ...(unused.length > 0 && { unused }) };
  }

  async function replace(request: Request, file: string): Promise<Deck> {
    const [id, revision] = [idOf(request, "no-such-deck"), queryOf(request, "revision", String)];
    const deck = await save(request, valueOf(await run("check", file)), id, revision);
    directory.notifyAllProcesses({ type: "deck-changed", id: deck.id });
    return deck;
  }

  return Router()
    .post("/decks", withList(201, importList))
    .post(
      "/decks/preview",
      withList(200, async (request, file) => valueOf(await run("preview", file, listOptionsOf(request)))),
    )
    .post(
      "/decks/pairs",
      withList(201, async (request, file) => save(request, valueOf(await run("check", file)))),
    )
    .put("/decks/:id", withList(200, replace))
    .get("/decks", async (request, response) => {
      const { player } = await viewerOf(request, services);
      const starters = STARTERS.map(({ deck: { id, name, pairs }, readers }) => {
        return { id, name, count: pairs.length, example: pairs[0]!, readers };
      });
      response.json({ own: player ? await store.decks.listDecks(player) : [], starters } satisfies DeckLibrary);
    })
    .get("/decks/:id", (request, response) =>
      transfers.run(request, response, async () => {
        const deck = await deckWith(idOf(request, "no-such-deck"), services);
        await sendJsonInPieces(response, [JSON.stringify(deck)]);
      }),
    )
    .get("/decks/:id/editable", (request, response) =>
      transfers.run(request, response, async () => {
        const [id, owner] = [idOf(request, "no-such-deck"), await store.players.findPlayer(keyOf(request))];
        const deck = owner && (await store.decks.findOwnDeck(id, owner));
        if (deck) return sendJsonInPieces(response, [JSON.stringify(deck)]);
        await deckWith(id, services);
        throw new Refused(403, "not-your-deck");
      }),
    )
    .get("/decks/:id/export.:format", async (request, response) => {
      const format = DECK_FORMATS.find((each) => each === request.params.format);
      if (!format) throw new Refused(404, "not-found");
      spendDeckWork(request, services);
      await transfers.run(request, response, async () => {
        const { name, pairs } = await deckWith(idOf(request, "no-such-deck"), services);
        const bytes = valueOf(await run("export", pairs, format));
        sendFile(response, `${name}.${format}`, Buffer.from(bytes));
      });
    })
    .delete("/decks/:id", async (request, response) => {
      const owner = await store.players.findPlayer(keyOf(request));
      const id = idOf(request, "no-such-deck");
      if (!owner || !(await store.decks.removeDeck(id, owner))) throw new Refused(404, "no-such-deck");
      directory.notifyAllProcesses({ type: "deck-changed", id });
      response.json({});
    });
}

/** For a room or a tournament that is to be played on it. */
export async function loadDeck(request: Request, id: string, services: Services): Promise<Deck> {
  spendDeckWork(request, services);
  return deckWith(id, services);
}

async function deckWith(id: string, { store }: Services): Promise<Deck> {
  const deck = await findDeck(store, id);
  if (!deck) throw new Refused(404, "no-such-deck");
  return deck;
}

/** A link to an export carries no token, and counts against its address. */
function spendDeckWork(request: Request, { deckWork, clock }: Services): void {
  const { address, key = address } = askerOf(request);
  if (!deckWork.spend(key, clock.now())) throw new Refused(429, "too-fast");
}

/** The browser's languages come before the page's, as only they name a country. */
function listOptionsOf(request: Request): ListOptions {
  return {
    encoding: queryOf(request, "encoding", (text) => ENCODINGS.find((encoding) => encoding === text)),
    languages: [...request.acceptsLanguages(), queryOf(request, "language", String) ?? ""],
  };
}

function valueOf<Value>(parsed: Parsed<Value, DeckRefusal | "malformed">): Value {
  if (!parsed.ok) throw new Refused(STATUSES[parsed.reason as DeckRefusal] ?? 400, parsed.reason);
  return parsed.value;
}
