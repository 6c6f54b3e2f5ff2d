import { expect, test } from "vitest";
import { openSite, until } from "../testing/live-site.ts";
import { adviceFor, makeMove } from "../testing/table.ts";

test("a tournament's projector is told that a finisher's place is pending while a rival is offline", async () => {
  const site = await openSite();
  const [owner, ...guests] = [site.guest(), site.guest(), site.guest()];
  const { code } = await owner.call("POST tournaments", {
    body: { format: "rounds", settings: { board: { width: 4, height: 4 } } },
  });
  for (const [index, guest] of guests.entries())
    await guest.call("POST tournaments/:code/join", { code, body: { name: `Pupil ${index}` } });
  await owner.request("POST", `tournaments/${code}/start`);
  const room = await until(async () => (await guests[0].call("GET tournaments/:code", { code })).room);
  const [ann, bo] = await Promise.all(guests.map((guest) => site.enter(guest, room, "Pupil")));
  await site.start([ann, bo], 0);
  const leader = async () => (await owner.call("GET tournaments/:code", { code, live: true })).lanes[0];

  bo.disconnect();
  await until(() => ann.room.members.some((member) => !member.connected));
  while (adviceFor(ann).length > 0) makeMove(ann);
  await until(async () => (await leader())?.time !== undefined);
  site.clock.advance(2000);
  expect(await leader()).toMatchObject({ isPending: true });

  await site.enter(guests[1], room, "Pupil");
  await until(async () => !(await leader()).isPending);
  expect(await leader()).toMatchObject({ place: 1, seat: ann.race.seat });
});
