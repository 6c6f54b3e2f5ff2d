import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startLiveServer } from "../testing/live-server.ts";

// Installed packages often live under a folder whose name starts with a dot.
const pageFolder = mkdtempSync(join(tmpdir(), ".tilerace-page-"));
let server;

beforeAll(async () => {
  mkdirSync(join(pageFolder, "assets"));
  const templates = ["en", "en play", "en screens", "zh-Hant", "zh-Hant play", "zh-Hant screens", "room"].map(
    (name) => `<template data-for="${name}">\n[${name}]</template>`,
  );
  const files = {
    "index.html": `<html><head><base href="/" />${templates.join("")}</head></html>`,
    "service-worker.js": "// worker",
    "manifest.webmanifest": "{}",
    "assets/index-1a2b.js": "// script",
    "assets/index-1a2b.js.br": brotliCompressSync("// script"),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(pageFolder, name), content);
  server = await startLiveServer({ BASE_PATH: "/game" }, { pageFolder });
});

afterAll(async () => {
  await server.stop();
  rmSync(pageFolder, { recursive: true });
});

async function get(path, headers = {}) {
  const response = await fetch(server.site + path, { headers });
  return { status: response.status, text: await response.text(), ...Object.fromEntries(response.headers) };
}

test("an asset is compressed and cached forever, and a missing one is not the page", async () => {
  expect(await get("assets/index-1a2b.js", { "accept-encoding": "br" })).toMatchObject({
    text: "// script",
    "content-encoding": "br",
    "cache-control": expect.stringContaining("immutable"),
    vary: "Accept-Encoding",
  });
  const { "content-security-policy": policy, "x-content-type-options": sniffing } = await get("assets/index-1a2b.js");
  expect([policy, sniffing]).toEqual([undefined, "nosniff"]);
  expect(await get("service-worker.js")).toHaveProperty("content-security-policy");
  expect((await get("assets/index-0000.js")).status).toBe(404);
});

test.each([
  ["service-worker.js", "text/javascript", "// worker"],
  ["manifest.webmanifest", "application/manifest+json", "{}"],
  ["index.html", "text/html", '<base href="/game/"'],
  ["play/link", "text/html", '<base href="/game/"'],
])("%s is asked for afresh each time", async (path, type, text) => {
  expect(await get(path)).toMatchObject({
    "cache-control": "no-cache",
    "content-type": expect.stringContaining(type),
    text: expect.stringContaining(text),
  });
});

test.each(["%", "r/%", "r/ABC%ZZ/watch", "replay/100%", "player/%E0%A4%A", "a/b/%/c"])(
  "/%s, which cannot be decoded, gets the page",
  async (path) => {
    expect(await get(path)).toMatchObject({ status: 200, text: expect.stringContaining('<base href="/game/"') });
  },
);

test("a route of the API that cannot be decoded is refused, and an asset is missing", async () => {
  expect(await get("api/replays/%")).toMatchObject({ status: 400, text: '{"reason":"malformed"}' });
  expect((await get("assets/%")).status).toBe(404);
});

test("the page may run only its own scripts", async () => {
  const policy = (await get(""))["content-security-policy"];
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy).toMatch(/;script-src 'self'( 'sha256-[\w+/=]+')*;/);
  expect(policy).not.toMatch(/unsafe|\*/);
});

test.each([
  ["", "en-GB,zh;q=0.5", ["[en]"]],
  ["r/ABCDEF", "fr,zh-TW;q=0.9", ["[zh-Hant]", "[zh-Hant play]", "[room]"]],
  ["play/link", "en", ["[en]", "[en play]"]],
  ["replay", "zh-,zh-!!", ["[en]", "[en play]", "[en screens]"]],
])("the page at /%s in %s preloads %j", async (path, languages, preloads) => {
  const { text } = await get(path, { "accept-language": languages });
  expect(text.match(/\[[\w -]+\]|template/g)).toEqual(preloads);
});
