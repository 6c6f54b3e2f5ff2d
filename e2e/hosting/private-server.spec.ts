import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LAN_NAME } from "../driving/chromium.ts";
import { expect } from "../driving/fixtures.ts";
import { begin, button, rename } from "../driving/rooms.ts";
import { test } from "./install-machine.ts";

async function giveCode(page, code) {
  await page.getByLabel("Access code").fill(code);
  await button(page, "Continue").click();
}

test("an access code from .env guards a server on plain http, and an invitation waits for it", async ({
  scratch,
  launch,
  visitor,
}) => {
  writeFileSync(join(scratch, ".env"), "\uFEFFBASE_PATH=/club\r\nACCESS_CODE=blue giraffe\r\nLOG_LEVEL=debug\r\n");
  const server = await launch({}, { cwd: scratch });
  const [ann, bo] = [await visitor(), await visitor()];

  await ann.goto(server.site.replace("127.0.0.1", LAN_NAME));
  await giveCode(ann, "red giraffe");
  await expect(ann.getByRole("alert")).toContainText("not this server’s access code");
  await giveCode(ann, "Blue Giraffe ");
  await button(ann, "Race a friend").click();
  await rename(ann, "Ann");
  expect(ann.url()).toContain("/club/r/");

  await bo.goto(ann.url());
  await giveCode(bo, "blue giraffe");
  await rename(bo, "Bo");
  await begin([ann, bo]);

  const log = server.output.join("\n");
  expect(log).toContain('"reason":"bad-access-code"');
  expect(log).not.toMatch(/giraffe/i);
});
