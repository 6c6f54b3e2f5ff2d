import { expect, test } from "vitest";
import { rowsOf } from "./name-rows.ts";

const TWINS = ["Sam Lee", "Ana", "Sam Lee"];

test.each([
  ["a new class", {}, [], ["Sam Lee", "Ana", "Sam Lee 2"]],
  ["a correction", { "1 Sam Lee": "Sam Lee (B)" }, [], ["Sam Lee", "Ana", "Sam Lee (B)"]],
  ["one left out", { "1 Sam Lee": null }, [], ["Sam Lee", "Ana"]],
  ["a namesake who is new", {}, ["Sam Lee", "Ana"], ["Sam Lee 2"]],
  ["the same list again", {}, ["Sam Lee", "Ana", "Sam Lee 2"], []],
  ["a class that has both with no number", {}, ["Sam Lee", "sam lee"], ["Ana"]],
])("namesakes are told apart, and nobody is added twice: %s", (_, corrections, inClass, added) => {
  const rows = rowsOf(TWINS, corrections, inClass);
  expect(rows.filter(({ isKept }) => isKept).map(({ text }) => text)).toEqual(added);
});
