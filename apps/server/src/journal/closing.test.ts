import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { readContest } from "../contests/queries.ts";
import { isJournalled } from "./queries.ts";
import { openClub } from "../testing/club.ts";
import { DIALECTS } from "../testing/database.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { openDesk } from "../testing/tournament.ts";
import { TournamentRunner } from "../tournament/runner.ts";
import { idOf } from "../tournament/state.ts";
import { Journal, JOURNAL_TICK } from "./journal.ts";
import { writerFor } from "./writes.ts";
import { localStore } from "../store/local.ts";

describe.each(DIALECTS)("on %s", (dialect) => {
  test.each([
    [
      "closes before its report has been written",
      { isClosed: false },
      { type: "notification", notification: { type: "closed" } },
    ],
    [
      "comes back from the journal after it closed",
      { isClosed: true, phase: "over" },
      { type: "tick", statuses: new Map() },
    ],
  ])("a tournament that %s leaves its report, and then the journal", async (_, before, input) => {
    const club = await openClub(dialect);
    onTestFinished(() => club.close());
    const { db, now } = club;
    const [clock, log] = [manualClock(), pino({ level: "silent" })];
    const journal = new Journal({
      writer: writerFor(localStore(db)),
      now,
      clock,
      log,
      process: "one",
      isInCluster: false,
    });
    const desk = openDesk("rounds");
    desk.enter("Ann");

    let isClosed = false;
    const runner = new TournamentRunner({ ...desk.state, ...before }, 0, {
      policy: { chat: true },
      clock: { now: () => clock.now(), listen: () => () => {}, check() {} },
      date: now,
      write: (write) => journal.add(entry, write),
      changed() {},
      closed: () => (isClosed = true),
    });
    const entry = journal.track({ ...runner.journalled, halt() {}, disown() {} }, "CODE");
    runner.input(input);
    await journal.flush();
    expect(await readContest(db, idOf(desk.state))).toMatchObject({ isOver: true, entrants: [{ name: "Ann" }] });

    clock.advance(JOURNAL_TICK);
    await journal.flush();
    expect([isClosed, await isJournalled(db, "CODE")]).toEqual([true, false]);
  });
});
