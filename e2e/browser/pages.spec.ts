import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expectPainted, labelsOn, linkPairs, ownBoard, tilesOn } from "../driving/boards.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button, codeIn, openRoom } from "../driving/rooms.ts";
import { BUILT_COMMAND, launchServer, ROOT } from "../driving/server.ts";

const heading = (page, name) => page.getByRole("heading", { name });

test("a link opens whatever a sentence left on it, and a stray % is a page that does not exist", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const invitation = await openRoom(page, site, "Ann");
  await page.goto(`${invitation}.`);
  await expect(page.locator("b.code")).toHaveText(codeIn(invitation));
  await page.goto(`${invitation}/projector），快来`);
  await expect(heading(page, "Join at")).toBeVisible();

  await page.goto(`${site}play/link?seed=a&amp;size=6x4).`);
  expect(await tilesOn(ownBoard(page))).toBe(24);

  for (const path of ["%", "r/BC%ZZ", "replay/%E0%A4%A"]) {
    await page.goto(site + path);
    await expect(heading(page, "Nothing here")).toBeVisible();
  }
});

test("a code's Q has a tail that shows, and an O in its place is taken for one", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(site);
  const field = page.getByLabel("Room code");
  const tail = await field.evaluate(async (element) => {
    const context = document.createElement("canvas").getContext("2d");
    const font = `600 100px ${getComputedStyle(element).fontFamily}`;
    await document.fonts.load(font, "OQ");
    context.font = font;
    return context.measureText("Q").actualBoundingBoxDescent - context.measureText("O").actualBoundingBoxDescent;
  });
  expect(tail).toBeGreaterThanOrEqual(10);

  await field.fill("JT4OVK");
  const asked = page.waitForRequest(/\/join$/);
  await button(page, "Join").click();
  expect((await asked).url()).toBe(`${site}api/rooms/JT4QVK/join`);
});

test("a race against a bot, in Chinese, has no English in it", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(site);
  await page.getByLabel("Language").selectOption("zh-Hans");
  const latinWords = () =>
    page.locator("#app").evaluate((app) => {
      const labels = [...app.querySelectorAll("[aria-label], [alt]")].map((each) => each.ariaLabel ?? each.alt);
      return [app.textContent, ...labels].join(" ").match(/[A-Z][a-z]+/g) ?? [];
    });

  await page.getByRole("button", { name: "和机器人比赛" }).click();
  await expect(page.getByRole("grid", { name: "你的棋盘" })).toBeVisible();
  expect(await latinWords()).toEqual([]);
});

test("a page whose language does not arrive says so", async ({ site, visitor }) => {
  const page = await visitor();
  await page.route("**/assets/en-*.js", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("The page did not load");
});

test("a shortcut follows the keyboard's layout, and its key does nothing else", async ({ site, visitor }) => {
  const page = await visitor();
  const keyboard = await page.context().newCDPSession(page);
  const press = (key, code) => keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });

  await page.goto(`${site}play/link?seed=keys&size=6x4`);
  await linkPairs(page, { pairs: 3 });
  for (const [layout, key, code, tiles] of [
    ["German", "z", "KeyY", 20],
    ["German", "y", "KeyZ", 20],
    ["Russian", "я", "KeyZ", 22],
    ["French", "z", "KeyW", 24],
  ]) {
    await press(key, code);
    expect(await tilesOn(ownBoard(page)), `${key} on a ${layout} keyboard`).toBe(tiles);
  }
  // The French Z is where the American W moves the cursor.
  await expect(ownBoard(page)).not.toHaveAttribute("aria-activedescendant");
  await press("w", "KeyZ");
  await expect(ownBoard(page)).toHaveAttribute("aria-activedescendant");
});

/** As Chrome does it: each text node gives way to two nested <font>s, now and whenever new text appears. */
function translateToCapitals() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest("font, option")) continue;
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
      text.replaceWith(font);
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test("a page that the browser has translated follows the room, and its new text is translated", async ({
  site,
  visitor,
}) => {
  const [host, guest] = [await visitor(), await visitor()];
  const invitation = await openRoom(host, site, "Ann");
  await host.evaluate(translateToCapitals);
  const body = host.locator("body");
  await expect(body).toContainText("1 RACER");

  await guest.goto(invitation);
  await expect(body).toContainText("2 RACERS");
  await expect(body).not.toContainText("1 RACER");
  await button(host, "SLIDE").click();
  await expect(body).toContainText("SLIDE · 4 × 4");
  await expect(body).not.toContainText("LINK · 12 × 7");

  await host.getByRole("link", { name: "Home" }).click();
  await host.getByRole("link", { name: "PLAY LINK" }).click();
  await linkPairs(host, { pairs: 1 });
  await expect(host.locator("[data-statistic=score]")).toHaveText("100SCORE");
});

/** A copy of the build whose scripts all have other names, as an earlier release's would. */
function earlierRelease() {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-release-"));
  cpSync(dirname(BUILT_COMMAND[1]), join(folder, "dist"), {
    recursive: true,
    filter: (path) => !/\.(br|gz|map)$/.test(path),
  });
  cpSync(join(ROOT, "package.json"), join(folder, "package.json"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));

  const web = join(folder, "dist/web");
  const renamed = (text) => text.replaceAll(/(-[\w-]{8})\.js\b/g, "$1-earlier.js");
  for (const name of readdirSync(web, { recursive: true }).filter((each) => /\.(js|html)$/.test(each))) {
    const text = readFileSync(join(web, name), "utf8").replace('name="release" content="', "$&earlier-");
    rmSync(join(web, name));
    writeFileSync(join(web, renamed(name)), renamed(text));
  }
  return folder;
}

test("a tab that is open across an upgrade loads the new release for whatever it lacks", async ({ visitor }) => {
  const folder = earlierRelease();
  let server = await launchServer({}, { command: [BUILT_COMMAND[0], join(folder, "dist/server.mjs")] });
  try {
    const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");
    const pages = [await visitor({ serviceWorkers: "block" }), await visitor({ serviceWorkers: "block" })];
    const [home, journey] = pages;
    await home.goto(server.site);
    await journey.goto(`${server.site}journey`);
    await expect(heading(home, "Tilerace")).toBeVisible();
    await expect(heading(journey, "Journey")).toBeVisible();
    for (const page of pages) expect(await releaseOf(page)).toMatch(/^earlier-/);

    await server.stop();
    server = await launchServer({ PORT: new URL(server.site).port });

    // One lacks a screen, and the other the code that draws a board.
    await home.getByRole("link", { name: "Journey" }).click();
    await expect(heading(home, "Journey")).toBeVisible();
    await journey.getByRole("link", { name: "Level 1 " }).click();
    expect(await tilesOn(ownBoard(journey))).toBe(16);
    for (const page of pages) expect(await releaseOf(page)).not.toMatch(/^earlier-/);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test("the page loads nothing from any other host, and plays offline, or behind a proxy whose server is down", async ({
  server,
  visitor,
}) => {
  let failure;
  const proxy = createServer((request, response) => {
    if (failure) return void response.writeHead(failure).end("The proxy's own page");
    const { method, headers } = request;
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    request.pipe(forward(new URL(request.url, server.site), { method, headers }, relay));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const site = `http://127.0.0.1:${proxy.address().port}/`;

  try {
    const page = await visitor();
    const origins = new Set();
    page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.clock.install();
    await page.goto(site);
    await expect(heading(page, "Tilerace")).toBeVisible();
    // The page keeps its files a few seconds after it opens.
    await page.clock.fastForward(5000);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, [...origins]]).toEqual([[], [new URL(site).origin]]);

    for (failure of [502, 503, 504]) {
      await page.goto(`${site}journey`);
      await expect(heading(page, "Journey")).toBeVisible();
    }
    await page.getByRole("link", { name: "Level 1 " }).click();
    expect(await labelsOn(ownBoard(page))).toHaveLength(16);
    expect((await page.goto(`${site}healthz`)).status()).toBe(504);

    await page.context().setOffline(true);
    // The last two have never been fetched, and others stand in for them.
    for (const board of ["link", "slide", "link?tileSet=toys", "slide?picture=farm"]) {
      await page.goto(`${site}play/${board}`);
      await expectPainted(page, ownBoard(page));
    }
  } finally {
    proxy.close().closeAllConnections();
  }
});
