import { unflatten } from "../../packages/locales/src/index.ts";
import { readTexts } from "../../packages/locales/src/read.ts";
import { enterAs } from "../hosting/headless-entrant.ts";
import { joinAs, newGuest, playMoves, until } from "../hosting/headless-race.ts";
import { linkPairs, readBoard, solveByKeys } from "./boards.ts";
import { direct } from "./chromium.ts";
import { answerAll, correction, listOf, pairsOn, pressTexts, WORDS } from "./decks.ts";
import { ADMIN_SECRET } from "./fixtures.ts";
import { button, codeIn } from "./rooms.ts";

/** Takes one page through every screen, and stops at each with its name. Rivals are headless. */
export async function* tour(page, site, words = unflatten(readTexts("en"))) {
  const grid = page.getByRole("grid", { name: words.board.yours });
  const press = (name) => button(page, name).first().click();
  const see = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const clear = (pairs?) => linkPairs(page, { grid, empty: words.board.empty, pairs });

  async function* stop(name, text) {
    await (typeof text === "string" ? see(text) : text.first().waitFor());
    yield name;
  }
  async function* visit(name, path, text) {
    await page.goto(site + path);
    yield* stop(name, text);
  }
  async function* dialog(name, opener) {
    await press(opener);
    yield* stop(name, page.getByRole("dialog"));
    await press(words.action.close);
  }

  async function* alone() {
    yield* visit("home", "", words.home.raceFriend);
    yield* dialog("help", words.help.title);
    yield* visit("solo-link", "play/link?seed=tour", grid);
    yield* dialog("solo-board", words.settings.board);
    yield* visit("solo-slide", "play/slide?seed=tour", grid);
    yield* dialog("slide-settings", words.settings.board);
    yield* dialog("notation", words.notation.toolName);
    await page.goto(`${site}play/slide?size=3x3`);
    for (let solve = 0; solve < 2; solve++) {
      await grid.press("Space");
      const { labels } = await readBoard(grid);
      for (const key of labels.indexOf(words.board.empty) < 3 ? "ws" : "sw") await page.keyboard.press(key);
      await solveByKeys(page, undefined, { grid, empty: words.board.empty });
    }
    yield* stop("slide-solved", words.solo.again);
    await page.getByRole("link", { name: words.review.open }).click();
    yield* stop("review", page.getByRole("list", { name: words.statistic.steps }).getByRole("button"));
    yield* visit("practice", "practice", page.getByRole("img", { name: words.practice.chart }));
    yield* visit("journey", "journey", words.journey.title);
    yield* visit("journey-level", "journey/1", grid);
    await press(words.solo.pause);
    yield* stop("journey-paused", words.solo.paused);
    await press(words.solo.resume);
    await clear();
    yield* stop("journey-cleared", words.journey.next);
    await page.goto(`${site}play/link?size=4x4`);
    await clear();
    yield* stop("solo-cleared", words.solo.again);
  }

  async function* together() {
    await page.goto(site);
    await press(words.party.title);
    yield* stop("party-lobby", words.party.twists.shape);
    await press(words.preset.little);
    const code = codeIn(page.url());
    const rival = joinAs(newGuest(direct(site)), code, "Bo");
    await press(words.strength.child);
    await until(() => rival.room?.members.length === 3);
    rival.send({ type: "chat", text: "Hello! 你好！" });
    yield* stop("lobby", "Hello! 你好！");
    yield* dialog("avatars", words.room.avatar);
    if (await button(page, words.settings.more).isVisible()) await press(words.settings.more);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.getByLabel(words.settings.listed).check();
    yield* stop("lobby-settings", words.settings.locked);
    await page.keyboard.press("Escape");
    yield* dialog("member", words.room.optionsFor.replace("{{name}}", "Bo"));
    await press(words.room.optionsFor.replace("{{name}}", "Pip"));
    await press(words.room.remove);
    yield* visit("projector-lobby", `r/${code}/projector`, page.getByRole("img", { name: words.invite.qr }));
    yield* visit("watch", "watch", words.watch.waiting);

    // Head starts lengthen the countdown, so that there is time to look at it.
    await page.goto(`${site}r/${code}`);
    await press(words.room.optionsFor.replace("{{name}}", "Bo"));
    await page.getByLabel(words.room.headStart).selectOption("5");
    await press(words.action.close);
    await until(() => rival.me.headStartSeconds > 0);
    rival.send({ type: "ready", ready: true });
    await press(words.room.ready);
    yield* stop("countdown", page.getByRole("timer"));
    await until(() => rival.race);
    await playMoves(rival, { moves: 4 });
    await grid.waitFor();
    await clear(2);
    yield* stop("race", grid);
    yield* dialog("give-up", words.race.giveUp);
    yield* dialog("host-controls", words.hosting.title);
    yield* visit("spectator", `r/${code}/watch`, page.getByRole("grid"));
    yield* visit("projector", `r/${code}/projector`, page.getByRole("grid"));
    yield* visit("tv", "watch/tv", page.getByRole("grid"));

    await page.goto(`${site}r/${code}`);
    await grid.waitFor();
    await Promise.all([clear(), playMoves(rival, { pace: 400 })]);
    yield* stop("results", page.getByRole("link", { name: words.results.watchReplay }));
    rival.leave();
    await page.getByRole("link", { name: words.results.watchReplay }).click();
    await page.getByRole("slider").fill("9000");
    yield* stop("replay", page.getByRole("grid"));
    yield* dialog("replay-details", words.replay.details);
  }

  async function* decks() {
    yield* visit("decks", "decks", words.decks.starterTitle);
    await page.goto(`${site}decks/new`);
    await page.getByLabel(words.lists.paste).fill(listOf([["Week 3"], ...WORDS, ["rain"]]));
    yield* stop("deck-preview", words.decks.swap);
    await press(words.decks.ways.table);
    yield* stop("deck-table", page.locator("[data-faulty]"));
    await page.locator("fieldset .primary.large").click();
    yield* stop("deck", words.decks.hostClass);
    await page.getByRole("link", { name: words.decks.practise }).click();
    const [one, other] = await pairsOn(page, WORDS);
    await pressTexts(page, [one[0], other[1]]);
    yield* stop("deck-correction", correction(page));
    await answerAll(page, WORDS);
    yield* stop("deck-missed", words.decks.missed);
  }

  async function* tournament() {
    yield* visit("new-tournament", "t", words.tournament.open);
    await press(words.tournament.formats.knockout.name);
    await press(words.tournament.open);
    await see(words.tournament.raceToo);
    const code = codeIn(page.url());
    const rivals = await Promise.all(
      ["Ann", "Bo", "Cy"].map((name) => enterAs(direct(site), code, name, { pace: () => Infinity })),
    );
    try {
      await press(words.room.start);
      await page.locator("summary").last().click();
      yield* stop("tournament", words.tournament.bracket);
      yield* visit("tournament-projector", `t/${code}/projector`, page.getByRole("grid"));
    } finally {
      await Promise.all(rivals.map((rival) => rival.stop()));
    }
    await page.goto(`${site}contests`);
    await page.locator('a[href^="contest/"]').first().click();
    yield* stop("contest", words.contests.download);

    await page.goto(`${site}admin`);
    await page.getByLabel("Secret").fill(ADMIN_SECRET);
    await press("Sign in");
    yield* stop("admin", "Who is in it");
    await press("Site");
    yield* stop("admin-site", "Who gets in");
  }

  async function* records() {
    yield* visit("replay-file", "replay", words.replay.openText);
    yield* visit("quick", "quick/slide", words.quick.searching);
    yield* visit("daily", "daily/link", words.daily.text);
    yield* visit("leaderboards", "leaderboards/link", words.leaders.ratings);
    yield* visit("sign-in", "signin", words.pass.enterText);
    yield* visit("me", "me", page.locator('a[href^="replay/"]'));
    yield* dialog("device-code", words.pass.addDevice);
    yield* dialog("personal-link", words.pass.makeLink);
    await page.getByRole("link", { name: words.player.publicPage }).click();
    yield* stop("profile", words.player.unrated);
    yield* visit("no-room", "r/BBBBBB", words.notice.noRoom);
    yield* visit("bad-size", "play/link?size=1x1", words.notice.badBoard);
    yield* visit("lost", "nowhere", words.notice.lostText);
  }

  /** It comes last, as it leaves a pupil signed in. */
  async function* classes() {
    const follow = (name) => page.getByRole("link", { name, exact: true }).first().click();
    await page.goto(`${site}classes`);
    await page.getByLabel(words.classes.name).fill("7B");
    await page.getByLabel(words.lists.paste).fill("Ana Ruiz\nليلى حداد\n王小明");
    yield* stop("class-preview", words.classes.list.correct);
    await press(words.classes.createWith_other.replace("{{count}}", "3"));
    yield* stop("class", words.classes.first.title);
    const address = page.url();
    await follow(words.classes.cards.print);
    yield* stop("cards", page.getByRole("article"));
    const code = await page.locator("article code").first().innerText();
    await page.goto(address);
    await follow(words.classes.setHomework);
    await press(words.homework.set);
    yield* stop("homework", words.homework.close);
    await page.goto(address);
    yield* stop("class-grid", page.getByRole("table"));
    await follow("Ana Ruiz");
    yield* stop("pupil", words.classes.card.replace);
    yield* visit("card", "card", page.getByRole("textbox"));
    await page.getByRole("textbox").fill(code);
    await page.keyboard.press("Enter");
    yield* stop("my-class", words.classes.own.due);
  }

  yield* alone();
  yield* together();
  yield* decks();
  yield* tournament();
  yield* records();
  yield* classes();
}
