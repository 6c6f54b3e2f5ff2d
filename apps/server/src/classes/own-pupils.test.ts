import { expect, test } from "vitest";
import { makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { command, DAY, viewOf } from "../testing/homework.ts";
import { openSite, until } from "../testing/live-site.ts";
import { rowsOf, SMALL, untilClosed } from "../testing/live-tournament.ts";

const [NAME, SHORT] = ["Zofia Maria Wieczorek-Kowalska", "Zofia Maria"];
const fileOf = async (api, code) =>
  rowsOf(await api.call("GET tournaments/:code/results.:format", { code, format: "csv" }));

test.each(DIALECTS)("in what has no class, only her own teacher is told a pupil's name, on %s", async (dialect) => {
  const site = await openSite({}, dialect);
  const { teacher, pupils } = await makeClass(site, [NAME]);
  const { teacher: stranger } = await makeClass(site, ["Bo"]);
  const [pupil, guest] = [await signInAs(site, pupils[0]), site.guest()];
  async function hold(owner, body) {
    const { code } = await owner.call("POST tournaments", { body: { settings: SMALL, ...body } });
    for (const api of [pupil, guest]) await api.call("POST tournaments/:code/join", { code, body: { name: "Cy" } });
    return code;
  }
  const namesIn = async (api, code) => (await viewOf(api, code)).standings.map((each) => [each.name, each.typedName]);
  const cy = ["Cy", undefined];

  // Her screen may be projected, so a live event shows the name only where typed names are shown.
  const lesson = await hold(teacher, { format: "rounds" });
  const { name: generated } = (await viewOf(pupil, lesson)).me;
  expect(await namesIn(teacher, lesson)).toEqual([[generated, SHORT], cy]);

  const asked = { format: "challenge", deadline: site.date.now + DAY };
  const [homework, others] = [await hold(teacher, asked), await hold(stranger, asked)];
  for (const isClosed of [false, true]) {
    if (isClosed) {
      for (const [api, code] of [
        [teacher, homework],
        [stranger, others],
      ])
        await command(api, code, { type: "finish" });
      await untilClosed(site, teacher, homework);
    }
    expect(await namesIn(teacher, homework)).toEqual([[NAME, undefined], cy]);
    expect((await fileOf(teacher, homework)).map(({ Name }) => Name)).toEqual([NAME, "Cy"]);
    const toOthers = [await viewOf(guest, homework), await viewOf(stranger, others), await fileOf(stranger, others)];
    expect(JSON.stringify(toOthers)).not.toContain("Zofia");
  }

  const code = await teacher.openRoom({ settings: SMALL });
  const players = [await site.enter(teacher, code, "Teacher"), await site.enter(pupil, code, "Zofia")];
  const { id, alias } = players[1].me;
  expect([alias, await teacher.call("GET rooms/:code/typed-names", { code })]).toEqual([true, { [id]: SHORT }]);
  for (const player of players) player.send({ type: "ready", ready: true });
  await site.start(players);
  await site.finish(players);
  const { contests } = await teacher.call("GET contests");
  const report = await teacher.call("GET contests/:id", { id: contests.find((each) => each.code === code).id });
  expect(report.entrants.map(({ name }) => name)).toEqual(["Teacher", NAME]);

  players[0].send({ type: "give-name", member: id, name: SHORT });
  await until(() => players[1].me.name === SHORT);
  expect(await teacher.call("GET rooms/:code/typed-names", { code })).toEqual({});
  expect(site.errors).toEqual([]);
});
