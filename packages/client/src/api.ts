import type { Deck, Game, Millis, Size } from "@tilerace/engine";
import type {
  Control,
  DailyBoard,
  Day,
  DeckContent,
  DeckFormat,
  DeckLibrary,
  DeckPreview,
  EditableDeck,
  EnterRequest,
  HistoryPage,
  ImportReply,
  JourneyStars,
  StoredGuest,
  Leaderboards,
  Me,
  ContestPage,
  ContestResults,
  OpenRoomReply,
  OpenRoomRequest,
  OpenTournamentRequest,
  PlayerData,
  Profile,
  QueueReply,
  RefusalReply,
  Replay,
  ReportRequest,
  ResultsFormat,
  RequestRefusal,
  Site,
  TournamentView,
  WatchList,
} from "@tilerace/protocol";

export type ApiFailure = RequestRefusal | "offline";

export class ApiError extends Error {
  readonly reason: ApiFailure;

  constructor(reason: ApiFailure, options?: ErrorOptions) {
    super(reason, options);
    this.reason = reason;
  }
}

const REQUEST_TIMEOUT: Millis = 10_000;
/** For a picture, a replay or a player's data, which can be many megabytes. */
const TRANSFER_TIMEOUT: Millis = 180_000;

/** The server's HTTP routes, as one guest. */
export class Api {
  /** The site's root, with a slash at the end. */
  readonly site: string;
  readonly #token: string;

  constructor(site: string, token: string) {
    this.site = site;
    this.#token = token;
  }

  async openRoom(request: OpenRoomRequest = {}): Promise<string> {
    const { code } = await this.request<OpenRoomReply>("POST", "rooms", request);
    return code;
  }

  /** For a room's host: what its members typed, by their ids, where the room shows another name. */
  typedNames(code: string): Promise<Record<string, string>> {
    return this.request("GET", `rooms/${code}/typed-names`);
  }

  async openTournament(request: OpenTournamentRequest): Promise<string> {
    const { code } = await this.request<OpenRoomReply>("POST", "tournaments", request);
    return code;
  }

  /** An entrant asks every TOURNAMENT_POLL_INTERVAL, and races in each `room` that they are given. */
  tournament(code: string, { top, live }: { top?: number; live?: boolean } = {}): Promise<TournamentView> {
    const wishes = [top !== undefined && `top=${top}`, live && "live"].filter(Boolean);
    return this.request("GET", `tournaments/${code}?${wishes.join("&")}`);
  }

  enter(code: string, request: EnterRequest): Promise<TournamentView> {
    return this.request("POST", `tournaments/${code}/join`, request);
  }

  withdraw(code: string): Promise<TournamentView> {
    return this.request("POST", `tournaments/${code}/leave`);
  }

  control(code: string, control: Control): Promise<TournamentView> {
    return this.request("POST", `tournaments/${code}/control`, control);
  }

  becomeCoHost(code: string, key: string): Promise<TournamentView> {
    return this.request("POST", `tournaments/${code}/co-host`, { key });
  }

  contests(before?: string): Promise<ContestPage> {
    return this.request("GET", `contests${query("before", before)}`);
  }

  contest(id: string): Promise<ContestResults> {
    return this.request("GET", `contests/${encodeURIComponent(id)}`);
  }

  /** The report of a contest by its id, or of a tournament by its code. */
  results(of: "contests" | "tournaments", name: string, format: ResultsFormat = "csv"): Promise<Blob> {
    return this.request("GET", `${of}/${encodeURIComponent(name)}/results.${format}`, undefined, TRANSFER_TIMEOUT);
  }

  async report(report: ReportRequest): Promise<void> {
    await this.request("POST", "reports", report);
  }

  siteInfo(): Promise<Site> {
    return this.request("GET", "site");
  }

  watchList(): Promise<WatchList> {
    return this.request("GET", "watch");
  }

  /** Joins the queue, or stays in it. Ask every QUEUE_POLL_INTERVAL until the reply has a room's code. */
  quickMatch(game: Game): Promise<QueueReply> {
    return this.request("POST", `quick/${game}`);
  }

  async leaveQuickMatch(game: Game): Promise<void> {
    await this.request("DELETE", `quick/${game}`);
  }

  /** Today's, unless a day is given. */
  daily(game: Game, day?: Day): Promise<DailyBoard> {
    return this.request("GET", `daily/${game}${query("day", day)}`);
  }

  /** The code of a room whose race starts as soon as this guest joins it. A day that is over is practice. */
  async openDaily(game: Game, day?: Day): Promise<string> {
    const { code } = await this.request<OpenRoomReply>("POST", `daily/${game}`, { day });
    return code;
  }

  /** The times are for the classic board, unless a size is given. */
  leaderboards(game: Game, size?: Size): Promise<Leaderboards> {
    return this.request("GET", `leaderboards/${game}${query("size", size && `${size.width}x${size.height}`)}`);
  }

  async replay(id: string): Promise<Replay> {
    const file = await this.request<Replay & { checksum?: string }>(
      "GET",
      `replays/${encodeURIComponent(id)}`,
      undefined,
      TRANSFER_TIMEOUT,
    );
    delete file.checksum;
    return file;
  }

  /** The code of a room in which this guest races one seat of a replay. */
  async openGhost(replay: string, seat: number): Promise<string> {
    const { code } = await this.request<OpenRoomReply>("POST", `replays/${encodeURIComponent(replay)}/ghost`, { seat });
    return code;
  }

  profile(player: string): Promise<Profile> {
    return this.request("GET", `players/${encodeURIComponent(player)}`);
  }

  history(player: string, before?: string): Promise<HistoryPage> {
    return this.request("GET", `players/${encodeURIComponent(player)}/races${query("before", before)}`);
  }

  me(): Promise<Me> {
    return this.request("GET", "me");
  }

  rename(name: string): Promise<Me> {
    return this.request("PUT", "me", { name });
  }

  setAvatar(avatar: number): Promise<Me> {
    return this.request("PUT", "me/avatar", { avatar });
  }

  /** Adds these stars to the player's, level by level, and gives the best of both. */
  async mergeJourney(stars: number[]): Promise<number[]> {
    return (await this.request<JourneyStars>("PUT", "me/journey", { stars })).stars;
  }

  /** In a browser, sets a cookie that holds this guest and their token. */
  async keepGuest(guest: StoredGuest): Promise<void> {
    await this.request("PUT", "browser/guest", guest);
  }

  /** The guest in this browser's cookie, whoever asks. */
  async keptGuest(): Promise<(StoredGuest & { token: string }) | undefined> {
    return (await this.request<{ guest?: StoredGuest & { token: string } }>("GET", "browser/guest")).guest;
  }

  myData(): Promise<PlayerData> {
    return this.request("GET", "me/data", undefined, TRANSFER_TIMEOUT);
  }

  /** This token can then start again as a new player, unless it is retired. */
  async deleteMe({ retireToken = false } = {}): Promise<void> {
    await this.request("DELETE", retireToken ? "me?retire" : "me");
  }

  /** It works once, for DEVICE_CODE_LIFETIME, and cancels the one before. */
  async newDeviceCode(): Promise<string> {
    const { pass } = await this.request<{ pass: string }>("POST", "me/device-code");
    return pass;
  }

  /** It cancels the one before, and cannot be shown again. */
  async newRecoveryKey(): Promise<string> {
    const { pass } = await this.request<{ pass: string }>("POST", "me/recovery-key");
    return pass;
  }

  /** Makes this guest's token the code's player. `replace` is the answer to "would-lose-history". */
  linkDevice(code: string, replace = false): Promise<Me> {
    return this.request("POST", "me/link", { pass: code, replace });
  }

  recover(key: string, replace = false): Promise<Me> {
    return this.request("POST", "me/recover", { pass: key, replace });
  }

  /** The id to put in the board's `picture` setting. */
  async uploadPicture(room: string, picture: Blob): Promise<string> {
    const { id } = await this.request<{ id: string }>("POST", `rooms/${encodeURIComponent(room)}/picture`, picture);
    return id;
  }

  /** The id to put in a side's `picture`. */
  async uploadDeckPicture(picture: Blob): Promise<string> {
    const { id } = await this.request<{ id: string }>("POST", "decks/picture", picture);
    return id;
  }

  pictureUrl(id: string): string {
    return new URL(`api/pictures/${encodeURIComponent(id)}`, this.site).href;
  }

  async deletePicture(id: string): Promise<void> {
    await this.request("DELETE", `pictures/${encodeURIComponent(id)}`);
  }

  decks(): Promise<DeckLibrary> {
    return this.request("GET", "decks");
  }

  deck(id: string): Promise<Deck> {
    return this.request("GET", `decks/${encodeURIComponent(id)}`, undefined, TRANSFER_TIMEOUT);
  }

  /** Reads a list, and saves nothing. */
  previewDeck(file: Blob, encoding?: string, language?: string): Promise<DeckPreview> {
    const options = new URLSearchParams({ ...(encoding && { encoding }), ...(language && { language }) });
    return this.request("POST", `decks/preview?${options}`, file);
  }

  /** Saves a list as its preview would first show it. */
  importDeck(name: string, file: Blob): Promise<ImportReply> {
    return this.request("POST", `decks${query("name", name)}`, file);
  }

  /** One of this guest's own, with its revision. */
  editableDeck(id: string): Promise<EditableDeck> {
    return this.request("GET", `decks/${encodeURIComponent(id)}/editable`, undefined, TRANSFER_TIMEOUT);
  }

  /** A new deck, or with an id one of this guest's own. With a revision, it is refused if the deck has changed since. */
  saveDeck(content: DeckContent, id?: string, revision?: string): Promise<Deck> {
    if (id === undefined) return this.request("POST", "decks/pairs", content, TRANSFER_TIMEOUT);
    const route = `decks/${encodeURIComponent(id)}${query("revision", revision)}`;
    return this.request("PUT", route, content, TRANSFER_TIMEOUT);
  }

  deckUrl(id: string, format: DeckFormat): string {
    return new URL(`api/decks/${encodeURIComponent(id)}/export.${format}`, this.site).href;
  }

  async deleteDeck(id: string): Promise<void> {
    await this.request("DELETE", `decks/${encodeURIComponent(id)}`);
  }

  /** Throws an ApiError for anything but a success. */
  async request<Reply>(
    method: string,
    route: string,
    body?: unknown,
    timeout: Millis = body instanceof Blob ? TRANSFER_TIMEOUT : REQUEST_TIMEOUT,
  ): Promise<Reply> {
    const isUpload = body instanceof Blob;
    let response: Response;
    let reply: unknown;
    try {
      response = await fetch(new URL(`api/${route}`, this.site), {
        method,
        headers: {
          authorization: `Bearer ${this.#token}`,
          "content-type": isUpload ? "application/octet-stream" : "application/json",
        },
        body: isUpload ? body : JSON.stringify(body),
        signal: AbortSignal.timeout(timeout),
      });
      reply = await (response.ok && /\.(csv|xlsx)$/.test(route) ? response.blob() : response.json());
    } catch (cause) {
      // A proxy's error page is no JSON, and means the same as no answer.
      throw new ApiError("offline", { cause });
    }
    if (!response.ok) throw new ApiError((reply as RefusalReply).reason);
    return reply as Reply;
  }
}

function query(name: string, value: string | undefined): string {
  return value === undefined ? "" : `?${name}=${encodeURIComponent(value)}`;
}
