import { changeSettings } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { lineUpOf, startBlockerOf } from "./start-conditions.ts";

/** Each member is a name and what is unusual about them. Ann hosts. */
function roomOf(members, settings = {}) {
  return {
    host: "Ann",
    settings: changeSettings(undefined, settings).value,
    members: members.split(", ").map((member) => {
      const [id, ...traits] = member.split(" ");
      return {
        id,
        role: traits.includes("watching") ? "spectator" : "racer",
        bot: traits.includes("bot") ? "keen" : "",
        connected: !traits.includes("away"),
        ready: traits.includes("ready") || traits.includes("bot"),
        team: Number(traits.includes("blue")),
        headStartSeconds: 0,
      };
    }),
  };
}

const idsOf = (members) => members.map(({ id }) => id);
const TEAMS = { rules: { teams: true } };
const BY_HAND = { start: "host" };

test.each([
  ["Ann, Bo watching", {}, "rival"],
  ["Ann ready, Bo", {}, "ready Bo"],
  ["Ann ready, Bo, Cy away", {}, "ready Bo"],
  ["Ann, Bo away", {}, "return Bo"],
  ["Ann ready, Bo ready away", {}, "return Bo"],
  ["Ann ready, Bo ready, Cy away, Di away", {}, "return Cy Di"],
  ["Ann ready, Bo ready, Cy blue away", TEAMS, "return Cy"],
  ["Ann ready, Bo ready", TEAMS, "seats one-team"],
  ["Ann ready, Bo ready", BY_HAND, "host"],
  ["Ann away, Bo ready", BY_HAND, "return Ann"],
  ["Ann watching, Pip bot, Bao bot", {}, "host"],
])("%s, with %j, waits for: %s", (members, settings, expected) => {
  const wait = startBlockerOf(roomOf(members, settings));
  expect([wait.for, wait.conflict ?? idsOf(wait.members ?? [])].flat().join(" ")).toBe(expected);
});

test("a start by hand takes the host and the ready, and leaves out the other racers", () => {
  const { racing, leftOut } = lineUpOf(roomOf("Ann, Bo, Cy ready away, Di watching, Pip bot", BY_HAND));
  expect([idsOf(racing), idsOf(leftOut)]).toEqual([["Ann", "Cy", "Pip"], ["Bo"]]);
});
