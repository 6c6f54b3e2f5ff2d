import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FLAG_HELP, gatherSettings } from "./setting-sources.ts";

function gather(content, flags = {}, environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, ".env"), content);
  const warnings = [];
  const settings = gatherSettings({ settings: join(folder, ".env"), ...flags }, environment, (w) => warnings.push(w));
  return { ...settings, warnings };
}

test("a flag outranks the environment, which outranks the file", () => {
  const file = "PORT=1\nBASE_PATH=/file\nCHAT=off\nUPLOADS=off";
  const settings = gather(file, { port: "3", uploads: true }, { PORT: "2", BASE_PATH: "/environment", CHAT: "" });
  expect(settings).toMatchObject({ port: 3, basePath: "/environment", fixed: { chat: false, uploads: true } });
});

test("a file that is named is read even from a working folder whose .env is out of reach", () => {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "tilerace-"))];
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
  });
  process.chdir(folder);
  // Unlike a lack of permission, a loop stops root too.
  symlinkSync(".env", ".env");
  expect(gather("PORT=8080").port).toBe(8080);
});

const CLEAN = 'PORT=8080\nACCESS_CODE="café #1"\n';
const WINDOWS = `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`;

test.each([
  ["plainly", CLEAN],
  ["by Notepad", WINDOWS],
  ["by PowerShell", Buffer.from(WINDOWS, "utf16le")],
  ["as big-endian UTF-16", Buffer.from(WINDOWS, "utf16le").swap16()],
  ["as a shell script", "# Ours\n\nexport PORT=8080 # for the club\nexport ACCESS_CODE='café #1'  # tell nobody"],
  ["loosely", "  port = 8080\t\rAccess_Code = “café #1”"],
])("a file saved %s gives the same settings", (_, content) => {
  expect(gather(content)).toMatchObject({ port: 8080, fixed: { accessCode: "café #1" }, warnings: [] });
});

test("a value keeps its #, = and backslashes", () => {
  const settings = gather('ACCESS_CODE=a#b=c\nDATA_DIR="C:\\new\\tilerace"');
  expect(settings.fixed.accessCode).toBe("a#b=c");
  expect(settings.dataDir).toContain("C:\\new\\tilerace");
});

test.each([
  ["PORT=1\nACCESS_CODE hunter2", "line 2: expected NAME=value"],
  ['ACCESS_CODE="hunter2', "line 1: the value of ACCESS_CODE starts with a quote"],
  [Buffer.from("ACCESS_CODE=hunter2é", "latin1"), "Save it as UTF-8"],
  ["DATABASE_URL=mysql://me:hunter2@db", "DATABASE_URL must start with postgres://"],
  ["CHAT=maybe\nREPLAY_DAYS=0", /CHAT must be on or off.*\nREPLAY_DAYS must be a whole number from 1/],
])("a bad file names the place, and repeats no secret: %#", (content, message) => {
  expect(() => gather(content)).toThrow(message);
  expect(() => gather(content)).not.toThrow("hunter2");
});

test("a file with every setting of 667a0a2 means what it did", () => {
  const settings = gather(readFileSync(join(import.meta.dirname, "fixtures/667a0a2.env")));
  const MEGABYTE = 2 ** 20;
  expect(settings).toEqual({
    warnings: [],
    port: 8080,
    host: "127.0.0.1",
    basePath: "/game",
    publicUrl: "https://example.org/game/",
    trustProxy: 1,
    dataDir: resolve("/srv/tilerace"),
    databaseUrl: "postgres://tilerace:pa%23ss@localhost/tilerace",
    redisUrl: "redis://localhost",
    timeZone: "Europe/Paris",
    fixed: {
      accessCode: "blue giraffe 42",
      chat: false,
      publicRooms: false,
      uploads: false,
      replayDays: 30,
      siteName: "Heron Club",
      siteNotice: "Closed on Sunday",
    },
    pictureQuota: { player: 5 * MEGABYTE, server: 100 * MEGABYTE },
    deckQuota: { player: 2 * MEGABYTE, server: 50 * MEGABYTE },
    historyQuota: expect.anything(),
    limits: { connections: 400, rooms: 200, roomsPerAddress: 20, newPlayersPerAddress: 60, connectionsPerAddress: 80 },
    waits: { countdown: 5000, resume: 10_000, takeover: 4000 },
    logLevel: "warn",
    metricsToken: "a-token-for-the-metrics",
    adminSecret: "a-secret-of-enough-length",
    backups: { every: 12 * 60 * 60_000, keep: 4, days: 2, folder: resolve("/srv/backups") },
  });
});

test.each([
  ["rated, Uploads", ["rated", "uploads"]],
  ["on", ["site"]],
  ["off", []],
])("REQUIRE_SIGN_IN=%s is read", (text, requireSignIn) => {
  expect(gather(`REQUIRE_SIGN_IN=${text}`).fixed).toEqual({ requireSignIn });
  expect(() => gather(`REQUIRE_SIGN_IN=${text} decks`)).toThrow("REQUIRE_SIGN_IN must be off, or any of");
});

test("a misspelt name is pointed out", () => {
  expect(gather("ACESS_CODE=x").warnings).toEqual([expect.stringContaining("ACESS_CODE is not a setting")]);
});

test("the manual's table has every setting, and no other", () => {
  const manual = readFileSync(join(import.meta.dirname, "../../../../docs/hosting/settings.md"), "utf8");
  expect([...manual.matchAll(/^\| `([A-Z_]+)` /gm)].map(([, name]) => name)).toEqual(Object.keys(FLAG_HELP));
});
