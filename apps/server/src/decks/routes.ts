import type { Deck, Parsed } from "@tilerace/engine";
import { DeckName, type DeckContent, type RequestRefusal, type QueryOf } from "@tilerace/protocol";
import type { TokenHolder } from "../auth/requester.ts";
import { ENCODINGS } from "../encoding.ts";
import { JsonPieces, type Call, type Handlers } from "../http/handler.ts";
import { found, Refused, unwrap, type Statuses } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { quotaFor } from "../limits/address.ts";
import { jobRunner } from "./job-runner.ts";
import { findDeck } from "./find.ts";
import type { ListOptions } from "./reading/index.ts";
import { STARTERS } from "./starters/index.ts";

const DEFAULT_NAME = "Deck";
const STATUSES: Statuses = {
  "no-such-deck": 404,
  "deck-changed": 409,
  "player-deck-quota": 409,
  "server-deck-quota": 409,
  "list-too-large": 413,
  "too-many-pairs": 413,
  "not-a-list": 415,
  "broken-workbook": 415,
};
const valueOf = <Value>(result: Parsed<Value, RequestRefusal>): Value => unwrap(result, 400, STATUSES);

export function deckRoutes(services: Services): Handlers<"decks"> {
  const { settings, store, calendar, log, admission, directory, throttleDecks } = services;
  const run = jobRunner((failure) => log.info(failure, "A list could not be converted"));

  function receive({ requester, receiveUpload }: Call): Promise<string> {
    throttleDecks(requester);
    return receiveUpload();
  }

  async function save(requester: TokenHolder, content: DeckContent, id?: string, revision?: string): Promise<Deck> {
    const [owner, changedAt] = [await admission.ensurePlayer(requester), calendar.now()];
    const quota = quotaFor(requester.address, settings.deckQuota);
    return valueOf(await store.decks.saveDeck(content, { id, revision, owner, changedAt }, quota));
  }

  return {
    "POST decks": async (call) => {
      const list = valueOf(await run("import", await receive(call), listOptionsOf(call)));
      const { pairs, languages, skipped, unused, questions } = list;
      const name = DeckName.safeParse(call.query.name || list.title || DEFAULT_NAME).data;
      if (!name) throw new Refused(400, "bad-deck-name");
      if (pairs.length === 0) throw new Refused(400, "no-pairs");
      const deck = await save(call.requester, { name, pairs, languages });
      return { ...deck, skipped, doubts: questions.map(({ doubt }) => doubt), ...(unused.length > 0 && { unused }) };
    },
    "POST decks/preview": async (call) =>
      new JsonPieces([valueOf(await run("preview", await receive(call), listOptionsOf(call)))]),
    "POST decks/pairs": async (call) => save(call.requester, valueOf(await run("check", await receive(call)))),
    "PUT decks/:id": async (call) => {
      const content = valueOf(await run("check", await receive(call)));
      const deck = await save(call.requester, content, call.params.id, call.query.revision);
      directory.notifyAllProcesses({ type: "deck-changed", id: deck.id });
      return deck;
    },
    "GET decks": async ({ requester: { person } }) => ({
      own: person?.id ? await store.decks.listDecks(person.id) : [],
      starters: STARTERS.map(({ deck: { id, name, pairs }, readers }) => {
        return { id, name, count: pairs.length, example: pairs[0]!, readers };
      }),
    }),
    "GET decks/:id": async ({ params, startTransfer }) => {
      await startTransfer();
      return found(await findDeck(store, params.id), "no-such-deck");
    },
    "GET decks/:id/editable": async ({ requester: { person }, params: { id }, startTransfer }) => {
      await startTransfer();
      const deck = person.id && (await store.decks.findOwnDeck(id, person.id));
      if (deck) return deck;
      throw (await findDeck(store, id)) ? new Refused(403, "not-your-deck") : new Refused(404, "no-such-deck");
    },
    "GET decks/:id/export.:format": async ({ requester, params: { id, format }, startTransfer }) => {
      // A download link carries no token, so its address counts as the player.
      throttleDecks({ ...requester, key: requester.key ?? requester.address });
      await startTransfer();
      const { name, pairs } = found(await findDeck(store, id), "no-such-deck");
      return { name, bytes: valueOf(await run("export", pairs, format)) };
    },
    "DELETE decks/:id": async ({ requester: { person }, params: { id } }) => {
      if (!person.id || !(await store.decks.removeDeck(id, person.id))) throw new Refused(404, "no-such-deck");
      directory.notifyAllProcesses({ type: "deck-changed", id });
    },
  };
}

/** Loads the deck that a room or a tournament is to be played on. */
export async function loadDeck(id: string, requester: TokenHolder, services: Services): Promise<Deck> {
  services.throttleDecks(requester);
  return found(await findDeck(services.store, id), "no-such-deck");
}

/** The browser's languages come before the page's, as only they name a country. */
function listOptionsOf({ request, query }: Call & { query: QueryOf<"POST decks/preview"> }): ListOptions {
  const { encoding, language = "" } = query;
  if (encoding !== undefined && !ENCODINGS.includes(encoding)) throw new Refused(400, "malformed");
  return { encoding, languages: [...request.acceptsLanguages(), language] };
}
