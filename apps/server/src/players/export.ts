import type { Instant } from "@tilerace/protocol";
import { parseBookmark, type Bookmark } from "../database/paging.ts";
import { exportAnswers } from "../learning/export.ts";
import type { Store } from "../store/store.ts";

/** Pieces of Base64 can be joined only at multiples of three bytes. */
const PICTURE_PIECE_BYTES = 3 * 2 ** 14;

/** A `PlayerData` as JSON, in short pieces. Each call to the store reads one page, one deck or one picture. */
export async function* exportPlayer(store: Store, player: string, now: Instant): AsyncGenerator<string> {
  yield `${JSON.stringify(await store.profiles.readExportSummary(player, now)).slice(0, -1)},"races":[`;
  yield* pagesOf("races", (before) => store.replays.readHistory(player, { player, now }, before));
  yield `],"ledger":[`;
  yield* pagesOf("ledger", (before) => store.ledger.readLedger(player, before));
  yield `],"occasions":[`;
  yield* pagesOf("contests", (before) => store.contests.listContests(player, before));

  yield `],"answers":[`;
  yield* exportAnswers(store, player);

  yield `],"soloHistory":[`;
  let comma = "";
  for (let after = 0, latest = Infinity; after < latest;) {
    const page = await store.soloHistory.readSoloHistory(player, after);
    [after, latest] = [page.revision, page.latest];
    const undeleted = page.entries.filter(({ value }) => value !== null);
    if (undeleted.length === 0) continue;
    yield comma + JSON.stringify(undeleted).slice(1, -1);
    comma = ",";
  }

  yield `],"decks":[`;
  comma = "";
  for (const { id } of await store.decks.listDecks(player)) {
    const deck = await store.decks.readDeck(id);
    if (!deck) continue;
    yield comma + JSON.stringify(deck);
    comma = ",";
  }

  yield `],"pictures":[`;
  comma = "";
  for (const id of (await store.players.readMe(player)).pictures) {
    const webp = await store.pictures.readPicture(id);
    if (!webp) continue;
    yield `${comma}{"id":${JSON.stringify(id)},"dataUrl":"data:image/webp;base64,`;
    for (let at = 0; at < webp.length; at += PICTURE_PIECE_BYTES)
      yield Buffer.from(webp.subarray(at, at + PICTURE_PIECE_BYTES)).toString("base64");
    yield `"}`;
    comma = ",";
  }
  yield "]}";
}

/** The items of a paged list as JSON, with commas between them, a page at a time. */
async function* pagesOf<List extends string>(
  list: List,
  read: (before?: Bookmark) => Promise<Record<List, unknown[]> & { next?: string }>,
): AsyncGenerator<string> {
  let comma = "";
  let before: Bookmark | undefined;
  do {
    const page = await read(before);
    yield page[list].map((item, index) => (index > 0 ? "," : comma) + JSON.stringify(item)).join("");
    if (page[list].length > 0) comma = ",";
    before = parseBookmark(page.next ?? "");
  } while (before);
}
