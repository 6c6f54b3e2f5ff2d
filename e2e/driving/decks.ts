import { expect } from "@playwright/test";
import { click, ownBoard, readBoard } from "./boards.ts";

export const WORDS = Object.entries({
  apple: "苹果",
  teacher: "老师",
  library: "图书馆",
  window: "窗户",
  river: "河",
  winter: "冬天",
  bread: "面包",
  friend: "朋友",
  train: "火车",
  market: "市场",
  doctor: "医生",
  garden: "花园",
  music: "音乐",
  yellow: "黄色",
  monkey: "猴子",
  pencil: "铅笔",
  kitchen: "厨房",
  morning: "早上",
  bridge: "桥",
  cloud: "云",
});

export const listOf = (pairs) => pairs.map((pair) => pair.join("\t")).join("\n");

export const correction = (page) => page.getByRole("alert").filter({ hasText: "Not a pair" });

/** Those of the pairs that are on the board. */
export async function pairsOn(page, pairs) {
  const { labels } = await readBoard(ownBoard(page));
  return pairs.filter((pair) => pair.every((text) => labels.includes(text)));
}

export async function pressTexts(page, texts, press = click) {
  const { labels, centres } = await readBoard(ownBoard(page));
  for (const text of texts) await press(page, centres[labels.indexOf(text)]);
}

/** Gives every right answer, on a board with free paths. */
export async function answerAll(page, pairs, press = click) {
  for (const pair of await pairsOn(page, pairs)) {
    const { labels, centres } = await readBoard(ownBoard(page));
    // On a shared board a rival may have taken it meanwhile.
    if (labels.includes(pair[0])) for (const text of pair) await press(page, centres[labels.indexOf(text)]);
  }
}

/** Takes one pair's first side with another's second, and waits the pause out. */
export async function confuse(page, one, other, press = click) {
  await pressTexts(page, [one[0], other[1]], press);
  await expect(correction(page).locator("> span")).toHaveText(one.join("="));
  await expect(ownBoard(page)).toBeVisible();
}
