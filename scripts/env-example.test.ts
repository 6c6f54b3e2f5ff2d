import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gatherSettings } from "../apps/server/src/cli/setting-sources.ts";
import { DEFAULT_SITE_SETTINGS, readSettings } from "../apps/server/src/settings.ts";
import { ENV_EXAMPLE, envExample } from "./env-example.ts";

test(".env.example matches the settings (if not, run `npm run format`)", () => {
  expect(readFileSync(ENV_EXAMPLE, "utf8")).toBe(envExample());
});

test("copied as it is, or with every line turned on, it gives the defaults", () => {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function gather(text) {
    writeFileSync(join(folder, ".env"), text);
    return gatherSettings({ settings: join(folder, ".env") }, {}, (warning) => expect.unreachable(warning));
  }

  expect(gather(envExample())).toEqual(readSettings({}));
  const turnedOn = gather(envExample().replaceAll(/^#(?=[A-Z])/gm, ""));
  expect({ ...turnedOn, fixed: {} }).toEqual(readSettings({}));
  expect(turnedOn.fixed).toHaveProperty("chat");
  expect(DEFAULT_SITE_SETTINGS).toMatchObject(turnedOn.fixed);
});
