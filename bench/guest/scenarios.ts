import { randomBytes, randomUUID } from "node:crypto";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Api, dialRoom, Player, type ApiError } from "@tilerace/client";
import { MAX_RACERS, range, type Millis, type Side, type SlideBoard } from "@tilerace/engine";
import {
  COUNTDOWN,
  TOURNAMENT_LENGTHS,
  MAX_SIDE_LENGTH,
  MAX_ACTIONS_PER_RACE,
  MAX_LIST_BYTES,
  MAX_PAIRS,
  MAX_PICTURE_BYTES,
  MAX_ROOMS_PER_PLAYER,
  MAX_SOCKETS_PER_PLAYER,
  type SettingsChange,
} from "@tilerace/protocol";
import sharp, { type Sharp } from "sharp";
import { connect as connectDatabase } from "../../apps/server/src/database/connection.ts";
import { workbookOf } from "../../apps/server/src/testing/list-files.ts";
import { storeLongRace, tileByTheGap } from "../../apps/server/src/testing/long-race.ts";

/** Long enough for the server to have done all that it will with what it was sent. */
const SETTLING: Millis = 4000;
/** The most that one address may have. */
const CONNECTIONS = 7600;
const CONNECTIONS_AT_ONCE = 200;
const RACING: Millis = 30_000;
const MOVES_A_SECOND = 100;
const LARGEST_SLIDE = { game: "slide", board: { width: 10, height: 10 } } as const;

type Role = "racer" | "spectator";

/** One guest, who can use the real client or send raw bytes. */
export class Guest {
  readonly api: Api;
  readonly #token = randomUUID();
  readonly #dataDir: string;
  readonly #sockets: Socket[] = [];
  readonly #players: Player[] = [];

  constructor(site: string, dataDir: string) {
    this.api = new Api(site, this.#token);
    this.#dataDir = dataDir;
  }

  async join(code: string, watch = false): Promise<Player> {
    const player = new Player(dialRoom(this.api, code, () => ({ name: "Guest", watch })));
    this.#players.push(player);
    while (!player.me && ["connecting", "online"].includes(player.status)) await sleep(2);
    return player;
  }

  async hostSlide(): Promise<string> {
    const code = await this.api.openRoom({ settings: { game: "slide" } });
    await this.join(code);
    return code;
  }

  /** Starts a race of the largest Slide in each room that the guest may open, with a bot in every other seat. */
  async startRaces(role: Role, bots: number): Promise<Player[]> {
    const hosts = [];
    for (const _ of range(MAX_ROOMS_PER_PLAYER)) {
      const host = await this.join(await this.api.openRoom({ settings: LARGEST_SLIDE }));
      host.send({ type: "role", role });
      for (let bot = 0; bot < bots; bot++) host.send({ type: "add-bot", strength: "expert" });
      host.send({ type: "start" });
      hosts.push(host);
    }
    return hosts;
  }

  /** Fills the guest's quota with noise, which does not compress. */
  async fillPictures(): Promise<string[]> {
    const code = await this.hostSlide();
    const noise = sharp(randomBytes(1600 * 1600 * 3), { raw: { width: 1600, height: 1600, channels: 3 } });
    const picture = new Blob([await noise.png().toBuffer()]);
    while ((await outcomeOf(this.api.call("POST rooms/:code/picture", { code, body: picture }))) === "ok");
    return (await this.api.call("GET me")).pictures;
  }

  async storeRace(movesEach: number): Promise<string> {
    const db = await connectDatabase({ dataDir: this.#dataDir, databaseUrl: undefined });
    return storeLongRace(db, movesEach).finally(() => db.destroy());
  }

  head(request: string, headers = ""): string {
    return `${request} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${this.#token}\r\n${headers}\r\n`;
  }

  /** Sends the same bytes on each of so many connections, and reads nothing. */
  async hold(connections: number, ...bytes: (string | Buffer)[]): Promise<string> {
    for (const index of range(connections)) {
      const socket = connect(Number(new URL(this.api.site).port), "127.0.0.1");
      // The server may close any of them.
      this.#sockets.push(socket.on("error", () => socket.destroy()).pause());
      for (const part of bytes) socket.write(part);
      if (index % CONNECTIONS_AT_ONCE === 0) await sleep(50);
    }
    await sleep(SETTLING);
    return `${connections} connections`;
  }

  leave(): void {
    for (const socket of this.#sockets) socket.destroy();
    for (const player of this.#players) player.disconnect();
  }
}

function outcomeOf(request: Promise<unknown>): Promise<string> {
  return request.then(
    () => "ok",
    (error: ApiError) => error.reason,
  );
}

async function tally(requests: Promise<unknown>[]): Promise<string> {
  const outcomes = await Promise.all(requests.map(outcomeOf));
  return [...new Set(outcomes)]
    .map((outcome) => `${outcomes.filter((each) => each === outcome).length} ${outcome}`)
    .join(", ");
}

/** Sets a scenario up, and gives the work to measure, which returns a description of its outcome. */
type Scenario = (guest: Guest) => Promise<() => Promise<string>>;

function uploads(width: number, height: number, save: (picture: Sharp) => Sharp): Scenario {
  return async (guest) => {
    const noise = await sharp(randomBytes(64 * 64 * 4), { raw: { width: 64, height: 64, channels: 4 } })
      .png()
      .toBuffer();
    const plain = sharp({ create: { width, height, channels: 4, background: "#c368" } });
    const picture = new Blob([await save(plain.composite([{ input: noise }])).toBuffer()]);
    const code = await guest.hostSlide();
    return () =>
      tally(
        range(8).map(() =>
          guest.api.call("POST rooms/:code/picture", { code, body: picture }).then((reply) => reply.id),
        ),
      );
  };
}

function downloads(movesEach: number): Scenario {
  return async (guest) => {
    const url = `${guest.api.site}api/replays/${await guest.storeRace(movesEach)}`;
    async function download(): Promise<void> {
      const response = await fetch(url);
      if (!response.ok) throw await response.json();
      await response.body!.pipeTo(new WritableStream());
    }
    return () => tally(range(12).map(download));
  };
}

function botRaces(role: Role, then: (host: Player) => void): Scenario {
  return async (guest) => async () => {
    const hosts = await guest.startRaces(role, MAX_RACERS - Number(role === "racer"));
    await sleep(COUNTDOWN + 1000);
    const begun = hosts.filter((host) => host.room?.phase !== "waiting").length;
    hosts.forEach(then);
    await sleep(RACING);
    return `${begun} races`;
  };
}

const deep = (picture: Sharp, progressive: boolean): Sharp =>
  picture.toColourspace("rgb16").png({ progressive, compressionLevel: 1 });

function lists(make: () => Promise<string | Uint8Array>): Scenario {
  return async (guest) => {
    const list = new Blob([Buffer.from(await make())]);
    return () => tally(range(4).map(() => guest.api.call("POST decks/preview", { body: list })));
  };
}

function onLargestDeck(open: (api: Api, settings: SettingsChange) => Promise<string>): Scenario {
  return async ({ api }) => {
    const side = (row: number): Side => ({ text: String(row).padEnd(MAX_SIDE_LENGTH, "字") });
    const content = { name: "Largest", pairs: range(MAX_PAIRS).map((row) => ({ a: side(row), b: side(-row - 1) })) };
    const { id } = await api.call("POST decks/pairs", { body: content });
    return async () => {
      const opened = await tally(range(MAX_ROOMS_PER_PLAYER).map(() => open(api, { board: { deck: id } })));
      await api.call("PUT decks/:id", { id, body: content });
      await sleep(SETTLING);
      return opened;
    };
  };
}

/** The pictures that are taken are each about the largest of their kind. */
export const SCENARIOS: Record<string, Scenario> = {
  "own data, unread": async (guest) => {
    await guest.fillPictures();
    return () => guest.hold(50, guest.head("GET /api/me/data"));
  },
  "own pictures, unread": async (guest) => {
    const requests = (await guest.fillPictures()).map((id) => guest.head(`GET /api/pictures/${id}`));
    return () => guest.hold(100, requests.join(""));
  },
  "uploads, held open": async (guest) => {
    const head = guest.head(
      `POST /api/rooms/${await guest.hostSlide()}/picture`,
      `Content-Length: ${MAX_PICTURE_BYTES}\r\n`,
    );
    return () => guest.hold(60, head, Buffer.alloc(MAX_PICTURE_BYTES - 1));
  },
  "headers, held open": async (guest) => () =>
    guest.hold(CONNECTIONS, `GET / HTTP/1.1\r\nCookie: ${"c".repeat(16_000)}`),
  "bodies, held open": async (guest) => {
    const head = guest.head("POST /api/rooms", "Content-Type: application/json\r\nContent-Length: 8000\r\n");
    return () => guest.hold(CONNECTIONS, head, " ".repeat(7999));
  },
  "assets, unread": async (guest) => () => guest.hold(1000, guest.head("GET /assets/card.png").repeat(16)),
  "a flood of requests": async (guest) => () => guest.hold(CONNECTIONS, guest.head("GET /api/leaderboards/link")),
  "picture: interlaced 16-bit PNG, 100 MP": uploads(10_000, 10_000, (picture) => deep(picture, true)),
  "picture: interlaced 16-bit PNG, 16 MP": uploads(4000, 4000, (picture) => deep(picture, true)),
  "picture: 16-bit PNG, 15,000 wide": uploads(15_000, 6000, (picture) => deep(picture, false)),
  "picture: 16-bit PNG, 50,000 high": uploads(2000, 50_000, (picture) => deep(picture, false)),
  "picture: JPEG, 48 MP": uploads(8000, 6000, (picture) => picture.jpeg()),
  "picture: progressive JPEG, 48 MP": uploads(8000, 6000, (picture) => picture.jpeg({ progressive: true })),
  "picture: lossless WebP, 30 MP": uploads(6000, 5000, (picture) => picture.webp({ lossless: true, effort: 0 })),
  "picture: GIF, 20 MP": uploads(5000, 4000, (picture) => picture.gif({ effort: 1 })),
  "picture: AVIF, 12 MP": uploads(4000, 3000, (picture) => picture.removeAlpha().avif({ effort: 0 })),
  "list: 8 MB of short rows": lists(async () => "a,b\n".repeat(MAX_LIST_BYTES / 4)),
  "list: 8 MB of empty cells": lists(async () => `a,b\n${",".repeat(MAX_LIST_BYTES - 4)}`),
  "list: 8 MB in 40 columns": lists(async () =>
    range(MAX_PAIRS)
      .map((row) => `${"word ".repeat(7)}${row},`.repeat(40))
      .join("\n"),
  ),
  "list: a workbook of 400,000 cells": lists(() =>
    workbookOf(range(2 * MAX_PAIRS).map((row) => range(40).map((column) => row * column))),
  ),
  "the largest deck, in all their rooms": onLargestDeck((api, settings) => api.openRoom({ settings })),
  "the largest deck, in all their tournaments": onLargestDeck((api, settings) =>
    api
      .call("POST tournaments", {
        body: { format: "rounds", rounds: TOURNAMENT_LENGTHS.rounds.rounds!.max, settings },
      })
      .then((reply) => reply.code),
  ),
  "replay of 32 × 9,500 moves": downloads(9500),
  "replay of 32 × 30,000 moves": downloads(MAX_ACTIONS_PER_RACE),
  "ghosts of 30,000 moves": async (guest) => {
    const id = await guest.storeRace(MAX_ACTIONS_PER_RACE);
    return () =>
      tally(
        range(20).map((seat) =>
          guest.api.call("POST replays/:id/ghost", { id, body: { seat } }).then((reply) => reply.code),
        ),
      );
  },
  "bots, left behind": botRaces("spectator", (host) => host.leave()),
  "bots, with a seat held": botRaces("racer", (host) => host.disconnect()),
  "moves, in all their rooms": async (guest) => async () => {
    const hosts = await guest.startRaces("racer", 0);
    await sleep(COUNTDOWN + 1000);
    const racers = hosts.flatMap(({ race }) =>
      race ? [{ race, tiles: tileByTheGap(race.race.setup.board as SlideBoard) }] : [],
    );
    for (const end = performance.now() + RACING; performance.now() < end; await sleep(1000)) {
      for (const { race, tiles } of racers) for (const _ of range(MOVES_A_SECOND)) race.act({ type: "move", tiles });
    }
    return `${racers.length} races`;
  },
  "all their rooms and sockets": async (guest) => async () => {
    const codes = await Promise.all(range(MAX_ROOMS_PER_PLAYER).map(() => guest.api.openRoom()));
    for (const socket of range(MAX_SOCKETS_PER_PLAYER)) await guest.join(codes[socket % codes.length]!, true);
    return `${codes.length} rooms`;
  },
};
