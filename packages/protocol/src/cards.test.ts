import { expect, test } from "vitest";
import { parseCard } from "./cards.ts";

const CODE = "BQJ34KV79X";

test.each([
  ["BQJ34-KV79X", ""],
  [" bqj34 kv79x\n", ""],
  ["ｂｑｊ３４ー\u3000ＫＶ７９Ｘ", ""],
  ["8O134−KU79X", ""],
  ["“b0i34–kv79x”\u200B", ""],
  ["http://192.168.1.2:2567/games/card#BQJ34-KV79X-CCCCCDDDDD", "CCCCCDDDDD"],
  ["Open https://school.example/card?next=t/BBBBBB#bqj34-kv79x-cccccddddd, please", "CCCCCDDDDD"],
  ["https://filter.example/?url=http%3A%2F%2Fschool%2Fcard%23BQJ34-KV79X-CCCCCDDDDD&data=1", "CCCCCDDDDD"],
  ["http://school/card#BQJ34%20KV79X", ""],
  ["http://school/card#BQJ34-KV79X-CC", "CC"],
])("%j is a card", (input, proof) => expect(parseCard(input)).toEqual({ code: CODE, proof }));

test.each(["", "BQJ34-KV79", "BQJ34-KV79XB", "AQJ34-KV79X", "B".repeat(24), "http://school/signin#BQJ34KV79X"])(
  "%j is none",
  (input) => expect(parseCard(input)).toBeUndefined(),
);
