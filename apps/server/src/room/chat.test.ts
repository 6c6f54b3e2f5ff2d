import { expect, test } from "vitest";
import { openTable } from "../testing/table.ts";

const textsOf = (player) => player.chat.map(({ text }) => text);

function tableWithTalk() {
  const table = openTable();
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => table.sit(name));
  ann.ask({ type: "chat", text: "hello" });
  bo.ask({ type: "chat", text: "rude" });
  expect(textsOf(cy)).toEqual(["hello", "rude"]);
  return { table, ann, bo, cy };
}

test.each([
  ["muted", { type: "mute", muted: true }],
  ["removed", { type: "remove" }],
])("the lines of a player who is %s leave every page, and no newcomer gets them", (_, command) => {
  const { table, ann, bo, cy } = tableWithTalk();
  expect(ann.ask({ ...command, member: bo.id })).toBeUndefined();
  expect([ann, cy, table.sit("Di")].map(textsOf)).toEqual([["hello"], ["hello"], ["hello"]]);
});

test("a page loses the lines that it kept through a restart, and keeps what is said after the mute is lifted", () => {
  const { table, ann, bo, cy } = tableWithTalk();
  const restart = () => {
    const stopped = table.journal();
    table.kill();
    table.restart(stopped);
    table.clock.advance(10_000);
  };
  restart();
  for (const muted of [true, false]) ann.ask({ type: "mute", member: bo.id, muted });
  bo.ask({ type: "chat", text: "sorry" });
  expect([cy, table.sit("Di")].map(textsOf)).toEqual([["hello", "sorry"], ["sorry"]]);
});
