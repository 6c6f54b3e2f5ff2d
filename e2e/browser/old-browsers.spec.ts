import { arrive, expectNoFaults, follow, link, paintedBoard, press } from "../driving/any-browser.ts";
import { linkPairs } from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";

/** Takes away what iOS 15.4, Chrome 100 or Firefox 115 lacks. */
function age() {
  for (const { prototype } of [Array, Object.getPrototypeOf(Uint8Array)]) {
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete prototype[name];
  }
  const newer = [
    [Navigator.prototype, "userActivation", "wakeLock"],
    [AbortSignal, "timeout", "any"],
    [URL, "canParse", "parse"],
    [CanvasRenderingContext2D.prototype, "roundRect"],
    [Intl, "Segmenter"],
    [Object, "groupBy"],
    [Promise, "withResolvers"],
    [window, "OffscreenCanvas", "requestIdleCallback", "Iterator"],
  ];
  for (const [owner, ...names] of newer) for (const name of names) delete owner[name];
  const supports = CSS.supports;
  CSS.supports = (...test) => !/:has|dvh/.test(test.join()) && supports(...test);
}

function requestsOf(page) {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  return addresses;
}

/** Where the parts of a race are, which `:has()` and `dvh` decide. */
const layoutOf = (page) =>
  page.evaluate(() =>
    ["main", "[data-part=side]", "[data-part=standings]", "[data-part=board]", "[data-part=tools]"].map((part) =>
      document.querySelector(part).getBoundingClientRect().toJSON(),
    ),
  );

test("without the newer features, the page loads polyfills, plays, and is laid out as it is with them", async ({
  site,
  visitor,
}) => {
  const [modern, old] = [await visitor({ viewport: PHONE.viewport }), await visitor({ viewport: PHONE.viewport })];
  await old.addInitScript(age);
  const [ofModern, ofOld] = [requestsOf(modern), requestsOf(old)];
  for (const page of [modern, old]) {
    await arrive(page, site);
    await press(page, "Race a bot");
    await paintedBoard(page);
  }
  expect([ofModern, ofOld].map((addresses) => addresses.filter((each) => each.includes("/old-")).length)).toEqual([
    0, 1,
  ]);

  const rules = () =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join();
  await expect.poll(async () => /:has\(|\ddvh/.test(await old.evaluate(rules))).toBe(false);
  await expect(async () => expect(await layoutOf(old)).toEqual(await layoutOf(modern))).toPass({ timeout: 20_000 });
  await modern.close();

  await link(old, 2);
  for (const path of ["play/slide?size=3x3", "play/link?deck=starter-first-words-zh-hans"]) {
    await follow(old, path);
    await paintedBoard(old);
  }
  await expectNoFaults(old, "an old browser");
});

test("a browser that is too old is told so in its language, and none of the page runs", async ({ site, visitor }) => {
  const firefox = "Mozilla/5.0 (Windows NT 6.1; rv:109.0) Gecko/20100101 Firefox/114.0";
  for (const [options, heading] of [
    [{ locale: "en-GB" }, "This browser is too old for Tilerace"],
    [{ locale: "zh-TW" }, "這個瀏覽器太舊"],
    [{ locale: "zh-CN", userAgent: firefox }, "这个浏览器太旧"],
  ]) {
    const page = await visitor(options);
    if (!options.userAgent) await page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted);
    await page.goto(`${site}r/BBBBBB`, { waitUntil: "commit" });
    await expect(page.getByRole("heading")).toContainText(heading);
    await expect(page.getByRole("listitem")).toHaveText(["iOS / Safari 15.4", "Chrome 100", "Firefox 115"]);
    await expect(page.locator("#app, script[type=module]")).toHaveCount(0);
  }
});

test.describe(() => {
  test.use({ isLively: true });

  test("sound returns at the next press after the phone has stopped it", async ({ site, visitor }) => {
    const page = await visitor();
    await page.addInitScript(age);
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.sound = this;
        }
      };
    });
    const state = () => page.evaluate(() => window.sound?.state);
    await page.goto(`${site}play/link?size=4x4`);
    await linkPairs(page, { pairs: 1 });
    await expect.poll(state).toBe("running");

    await page.evaluate(() => window.sound.suspend());
    // iOS sends no click for a press on something that is no control.
    await page.evaluate(() => addEventListener("click", (event) => event.stopImmediatePropagation(), true));
    await linkPairs(page, { pairs: 1 });
    await expect.poll(state).toBe("running");
  });
});
