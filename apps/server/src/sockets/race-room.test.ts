import { dialRoom, Player } from "@tilerace/client";
import { range } from "@tilerace/engine";
import { HOST_TIMEOUT, SEAT_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openSite, until } from "../testing/live-site.ts";

const SMALL = { board: { width: 4, height: 4 } };
const namesIn = ({ room }) => room.members.map((member) => member.name);
const configure = (player, settings) => player.send({ type: "configure", settings });

/** A room of Ann's, with Bo in it. */
async function party(settings = {}) {
  const site = await openSite();
  const api = site.guest();
  const code = await api.openRoom({ settings: { ...SMALL, ...settings } });
  const ann = await site.enter(api, code, "Ann");
  const bo = await site.enter(site.guest(), code, "Bo");
  await until(() => ann.room.members.length === 2);
  return { site, code, ann, bo };
}

async function race(site, players) {
  for (const player of players) player.send({ type: "ready", ready: true });
  await site.start(players);
  return site.finish(players);
}

/** Gives the reason, or undefined if the message was taken. */
async function ask(player, message) {
  const heard = [];
  const stop = player.events.on("refused", (reason) => heard.push(reason));
  player.send(message);
  player.send({ type: "nonsense" });
  await until(() => heard.includes("unknown-message"));
  stop();
  return heard.at(-2);
}

describe("over real sockets", () => {
  test("a host whose phone sleeps has a stand-in, who cannot remove them, and gets the room back", async () => {
    const { site, code, ann, bo } = await party();
    ann.disconnect();
    await until(() => !bo.room.members[0].connected);
    site.clock.advance(HOST_TIMEOUT);
    await until(() => bo.isHost);
    expect(await ask(bo, { type: "remove", member: ann.id })).toBe("maker-stays");
    expect(await ask(bo, { type: "configure", settings: { locked: true } })).toBeUndefined();

    site.clock.advance(SEAT_TIMEOUT);
    const awake = await site.enter(ann.api, code, "Ann");
    await until(() => awake.isHost && !bo.isHost);
  });

  test("a projector on another computer gets back into a locked room, where a newcomer does not", async () => {
    const { site, code, ann } = await party();
    const projector = await site.enter(site.guest(), code, "Screen", true);
    configure(ann, { locked: true });
    await until(() => projector.room.settings.locked);
    projector.disconnect();
    await until(() => ann.room.spectators === 0);
    site.clock.advance(2 * SEAT_TIMEOUT);

    const [back, newcomer] = [projector.api, site.guest()].map((api) => site.join(api, code, "Screen", true));
    await until(() => back.status !== "connecting" && newcomer.status !== "connecting");
    expect([back.status, newcomer.status]).toEqual(["online", "locked"]);
  });

  test("the host's own projector is no second member", async () => {
    const { site, code, ann } = await party();
    const projector = await site.enter(ann.api, code, "Ann", true);
    expect([namesIn(projector), projector.room.spectators]).toEqual([["Ann", "Bo"], 0]);
  });

  test("a tally outlasts its winner's leaving, and a race of one adds nothing to it", async () => {
    const { site, code, ann, bo } = await party({ series: 2, start: "ready" });
    await race(site, [bo, ann]);
    bo.leave();
    await until(() => ann.room.members.length === 1);
    ann.send({ type: "start" });
    await site.start([ann]);
    await until(() => !ann.race.saved);
    await site.finish([ann]);

    const back = await site.enter(bo.api, code, "Bo");
    expect(back.room.members.map(({ name, wins }) => [name, wins])).toEqual([
      ["Ann", 0],
      ["Bo", 1],
    ]);
  });

  test("a muted guest cannot change their name", async () => {
    const { ann, bo } = await party();
    ann.send({ type: "mute", member: bo.id, muted: true });
    await until(() => bo.me.muted);
    expect(await ask(bo, { type: "rename", name: "Rude" })).toBe("muted");
  });

  test("unlisting a room ends it for a stranger who came to watch", async () => {
    const { site, code, ann, bo } = await party({ listed: true });
    const stranger = await site.enter(site.guest(), code, "Stranger", true);
    configure(ann, { listed: false, locked: true });
    await until(() => bo.room.settings.locked && stranger.status !== "online");
    const again = site.join(stranger.api, code, "Stranger", true);
    await until(() => again.status !== "connecting");
    expect([stranger.status, again.status]).toEqual(["unlisted", "unlisted"]);
  });

  test("a program that is slow to pong, and keeps its clock to itself, is credited no lag", async () => {
    const { site, code, ann, bo } = await party();
    bo.leave();
    const dial = dialRoom(site.guest(), code, () => ({ name: "Slow" }));
    let pongs = 0;
    const slowly = (connection) => ({
      ...connection,
      send(message) {
        if (message.type === "pong") {
          pongs++;
          site.clock.advance(300);
        }
        connection.send({ ...message, actions: message.actions?.map((action) => ({ ...action, at: undefined })) });
      },
    });
    const slow = new Player((listener) => dial({ ...listener, opened: (line) => listener.opened(slowly(line)) }));
    onTestFinished(() => slow.disconnect());
    await until(() => pongs >= 5);

    const { card, seat } = await race(site, [slow, ann]);
    const credits = (await ann.api.replay(card.id)).events.filter((event) => event.type === "credit");
    // The socket's own round trip is all that it can earn.
    expect(credits.filter((credit) => credit.seat === seat && credit.lag >= 300)).toEqual([]);
  });

  test("252 members with the longest names reach everyone, and nothing is printed", async () => {
    const { site, code, ann } = await party();
    const warn = vi.spyOn(console, "warn");
    onTestFinished(() => warn.mockRestore());
    for (const ten of range(25)) {
      const names = range(10).map((one) => `${"龍".repeat(21)}${ten}${one}`);
      const guests = await Promise.all(names.map((name) => site.enter(site.guest(), code, name)));
      // They stay members, and this process need not read each other's news for them.
      for (const guest of guests) guest.disconnect();
    }
    await until(() => ann.room.members.length === 252);
    const last = await site.enter(site.guest(), code, "Last");
    expect([last.room.members.length, warn.mock.calls, site.errors]).toEqual([253, [], []]);
  });
});
