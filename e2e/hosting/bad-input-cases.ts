import { randomInt, range } from "@tilerace/engine";
import { CHANNEL, MAX_BODY_BYTES, MAX_FRAME_BYTES } from "@tilerace/protocol";

// Every case is wrong by the way that it is made, so the server must refuse each one.

const BYTES_MESSAGE = 17;

const MESSAGES = [
  { type: "act", race: "r", actions: [{ type: "move", n: 1, at: 900, tiles: [1, 2] }] },
  { type: "act", race: "r", actions: [{ type: "attack", n: 1, item: "freeze", target: 0 }] },
  { type: "covered", race: "r", at: 900 },
  { type: "select", tile: 1 },
  { type: "pong", id: 1 },
  { type: "chat", text: "hello" },
  { type: "emote", emote: "clap" },
  { type: "ready", ready: true },
  { type: "role", role: "racer" },
  { type: "rename", name: "Eve" },
  { type: "team", member: "1", team: 1 },
  { type: "configure", settings: { game: "link", series: 1, rules: { hints: 1 } } },
  { type: "add-bot", strength: "child" },
  { type: "remove", member: "1" },
  { type: "mute", member: "1", muted: true },
  { type: "make-host", member: "1" },
  { type: "seat", member: "1", seated: false },
  { type: "configure", settings: { delay: 5, seats: "closed", title: "Cup", slowMode: 5, audienceChat: true } },
  { type: "head-start", member: "1", seconds: 5 },
  { type: "give-name", member: "1", name: "Eve" },
  { type: "co-host", member: "1", coHost: true },
  { type: "add-time", seconds: 5 },
];

const BODIES = [
  ["POST", "rooms", { settings: { game: "slide", board: { width: 4, height: 4 }, rules: { hints: 1 } } }],
  ["POST", "rooms/CODE/join", { name: "Eve", watch: true }],
  ["POST", "replays/abc/ghost", { seat: 0 }],
  ["POST", "tournaments", { format: "knockout", rounds: 3, settings: { game: "slide" } }],
  ["POST", "tournaments/CODE/join", { name: "Eve", team: 1 }],
  ["POST", "broadcasts/CODE/count", { tape: "abc", ticket: 0, isLeaving: true }],
  ["POST", "broadcasts/CODE/chat", { tape: "abc", name: "Eve", text: "hello" }],
  ["POST", "broadcasts/CODE/control", { type: "steer", shot: { race: "r", seats: [1] } }],
  ["POST", "broadcasts/CODE/control", { type: "mute", line: -1 }],
  ["POST", "reports", { kind: "chat", code: "BBBBBB", line: 1 }],
  ["PUT", "me", { name: "Eve" }],
  ["POST", "me/link", { pass: "BBBBBBBB", replace: true }],
  ["POST", "me/recover", { pass: "BBBBBBBB" }],
] as const;

const NEED_A_TOKEN = ["GET me", "GET me/data", "DELETE me", "POST rooms", "POST daily/link", "POST quick/slide"];

const TAKE_TEXT = [
  "GET replays/*",
  "GET tournaments/*",
  "GET broadcasts/*",
  "GET broadcasts/CODE?pass=*",
  "GET broadcasts/*/pieces/abc-1",
  "GET broadcasts/CODE/pieces/*",
  "GET broadcasts/CODE/snapshots/abc-*",
  "GET broadcasts/CODE/notes/*-1",
  "GET broadcasts/CODE/chat/*",
  "GET contests/*",
  "GET admin/*",
  "GET players/*",
  "GET players/*/races",
  "GET pictures/*",
  "GET daily/*",
  "GET daily/link?day=*",
  "GET leaderboards/*",
  "GET leaderboards/link?size=*",
  "POST quick/*",
  "POST rooms/*/picture",
  "DELETE pictures/*",
  "PATCH *",
];

const ODD_TEXT = [
  "%",
  "%00",
  "%ff%fe",
  "%ed%a0%80",
  "..%2f..%2fetc",
  "__proto__%3D1",
  "'%20or%201=1--",
  "%3Cb%3E",
  "1e%2B9",
];

/** JSON for a value that is of the wrong type, or out of range, in place of one of each type. */
const NOT_A = {
  string: ["1", "null", "true", "[]", '{"length":1}', JSON.stringify("x".repeat(2500))],
  number: ['"one"', "null", "0.5", "1e99", "1e999", "-1e99", "[1]", "{}"],
  boolean: ['"true"', "0", "null", "[]"],
  object: ["null", "7", '"x"', "false"],
};

export function badInput(random) {
  const pick = (choices) => choices[randomInt(choices.length, random)];
  const noise = (most) => Buffer.from(range(1 + randomInt(most, random)).map(() => randomInt(256, random)));

  function withWrongValue(value) {
    if (typeof value !== "object") return pick(NOT_A[typeof value]);
    if (random() < 0.1) return pick(NOT_A.object);
    const spoilt = pick(Object.keys(value));
    const parts = Object.entries(value).map(([key, part]) => {
      const json = key === spoilt ? withWrongValue(part) : JSON.stringify(part);
      return Array.isArray(value) ? json : `"${key}":${json}`;
    });
    return Array.isArray(value) ? `[${parts.join()}]` : `{${parts.join()}}`;
  }

  function spoil(value) {
    const json = JSON.stringify(value);
    const depth = 1 + randomInt(400, random);
    return pick([
      () => withWrongValue(value),
      () => withWrongValue(value),
      () => json.slice(0, 1 + randomInt(json.length - 1, random)),
      () => `{"${pick(["seat", "at", "constructor", "toString", "\\u0000"])}x":{"type":"start"},${json.slice(1)}`,
      () => "[".repeat(depth) + json + "]".repeat(depth),
      () => Buffer.concat([Buffer.from(json), Buffer.of(0xff), noise(20)]),
    ])();
  }

  return {
    /** A whole WebSocket message. */
    frame() {
      // Colyseus's other kinds of frame start from 13. Below that are its join and its leave.
      if (random() < 0.15) return Buffer.concat([Buffer.of(13 + randomInt(243, random), 1), noise(60)]);
      return Buffer.concat([Buffer.of(BYTES_MESSAGE, CHANNEL), Buffer.from(spoil(pick(MESSAGES)))]);
    },

    /** A request to the API, from one of many addresses behind the proxy. */
    request(code) {
      const headers = {
        authorization: `Bearer ${String(randomInt(50, random)).padStart(21, "t")}`,
        "content-type": "application/json",
        "x-forwarded-for": `192.0.2.${randomInt(250, random)}`,
      };
      const kind = random();
      if (kind < 0.5) {
        const [method, route, valid] = pick(BODIES);
        const body = kind < 0.01 ? `"${"x".repeat(MAX_BODY_BYTES)}"` : spoil(valid);
        return { method, route: route.replace("CODE", code), headers, body };
      }
      if (kind < 0.65) {
        const [method, route] = pick(NEED_A_TOKEN).split(" ");
        const authorization = pick([
          "Bearer",
          "Bearer short",
          "Basic YTpi",
          `Bearer ${"t".repeat(65)}`,
          "Bearer ü'; --",
        ]);
        return { method, route, headers: { ...headers, authorization } };
      }
      const text = pick(ODD_TEXT) + (random() < 0.5 ? "" : noise(30).toString("hex").replaceAll(/../g, "%$&"));
      const [method, route] = pick(TAKE_TEXT).replace("CODE", code).replace("*", text).split(" ");
      return { method, route, headers };
    },

    /** Bytes that are no HTTP request, or an upgrade that leads nowhere. */
    stream(code) {
      const upgrade = (path, key = "A".repeat(22) + "==") =>
        `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${key}\r\n\r\n`;
      return pick([
        () => Buffer.concat([Buffer.of(0), noise(200)]),
        () => `GET / HTTP/1.1\r\nHost: x\r\nCookie: ${"c".repeat(20_000)}\r\n\r\n`,
        () => "POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n{}",
        () => "POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: -1\r\n\r\n",
        () => upgrade(`/socket/p/${code}?sessionId=${pick(ODD_TEXT)}`),
        () => upgrade(`/socket/p/${pick(ODD_TEXT)}?sessionId=x`, noise(20).toString("hex")),
        () => upgrade(pick(["*", "//", "/socket", "/%", `/${"a/".repeat(5000)}`])),
      ])();
    },

    /** Bytes that break the WebSocket protocol itself: no mask, a reserved code, bad UTF-8, too long a frame. */
    brokenFrame() {
      const tooLong = MAX_FRAME_BYTES + 1 + randomInt(1000, random);
      return Buffer.from(
        pick([
          [0x82, 1, 0],
          [0x83, 0x80, 0, 0, 0, 0],
          [0x81, 0x81, 0, 0, 0, 0, 0xff],
          [0x82, 0xfe, tooLong >> 8, tooLong & 0xff, 0, 0, 0, 0],
        ]),
      );
    },
  };
}
