import { once } from "node:events";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";

const JOIN_ROOM = 10;
const BYTES_MESSAGE = 17;
const CLOSE_CODES = { protocolError: 1002, badText: 1007, tooLong: 1009 };

/** A socket in a room, with none of the client's manners. */
async function rawSocket(api, code, watch) {
  const { processId, sessionId } = await api.request("POST", `rooms/${code}/join`, { name: "Eve", watch });
  const socket = new WebSocket(`${api.site}socket/${processId}/${code}?sessionId=${sessionId}`);
  const [[{ socket: tcp }]] = await Promise.all([once(socket, "upgrade"), once(socket, "message")]);
  socket.send(Buffer.of(JOIN_ROOM));
  return { socket, tcp };
}

/** Each frame must be refused on a socket that stays open. Then the broken one must close it. */
export async function sendFrames(api, code, watch, frames, broken) {
  const { socket, tcp } = await rawSocket(api, code, watch);
  const closed = once(socket, "close");
  const reasons = [];
  const refused = new Promise((resolve) => {
    socket.on("message", (frame: Buffer) => {
      const message = frame[0] === BYTES_MESSAGE && JSON.parse(frame.toString("utf8", 2));
      if (message?.type === "refused" && reasons.push(message.reason) === frames.length) resolve("all refused");
    });
  });

  for (const frame of frames) socket.send(frame);
  expect(await Promise.race([refused, closed])).toBe("all refused");
  tcp.write(broken);
  expect(Object.values(CLOSE_CODES)).toContain((await closed)[0]);
  return [...reasons, "socket closed"];
}

export async function sendRequest(site, { route, ...request }) {
  const response = await fetch(`${site}api/${route}`, request);
  const text = await response.text();
  if (response.status < 400 || response.status >= 500 || !text.startsWith('{"reason":')) {
    throw new Error(`${request.method} ${route} ${request.body ?? ""} was answered with ${response.status} ${text}`);
  }
  return JSON.parse(text).reason;
}

/** Gives all that the server said before it hung up. `drip` is sent again every second. */
export function sendBytes(site, bytes, drip?): Promise<string> {
  const socket = connect(Number(new URL(site).port), "127.0.0.1").on("error", () => {});
  const dripping = drip && setInterval(() => socket.write(drip), 1000);
  let reply = "";
  socket.on("data", (data) => (reply += data.toString())).write(bytes);
  return new Promise((resolve) => {
    socket.on("close", () => {
      clearInterval(dripping);
      resolve(reply);
    });
  });
}
