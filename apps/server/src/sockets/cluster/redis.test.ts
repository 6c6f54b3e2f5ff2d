import { once } from "node:events";
import { createServer } from "node:tls";
import { pino } from "pino";
import { expect, test } from "vitest";
import { Redis } from "./redis.ts";

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("rediss://%s sends the server names %j", async (host, expected) => {
  const names = new Set();
  // It has no certificate, so every handshake fails after the client's first message.
  const server = createServer({ SNICallback: (name, done) => done(null, void names.add(name)) });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const connecting = Redis.connect(`rediss://${host}:${server.address().port}`, pino({ level: "silent" }));
  await Promise.all([once(server, "tlsClientError"), expect(connecting).rejects.toThrow("Cannot reach Redis")]);
  server.close();
  expect([...names]).toEqual(expected);
});
