import { range, type TileSet } from "@tilerace/engine";
import { ANIMALS, emojiIn } from "../../src/games/link/animals.ts";

const OUTLINES =
  "circle square triangle diamond star heart plus moon bolt arrow drop hourglass crown flag stairs arch bars dots tick fish";

/** Each set's faces, as an emoji or as the two words that name a drawing. The text `tiles.SET.N` names face N, from 1. */
export const FACES: Record<TileSet, string[]> = {
  animals: ANIMALS,
  food: emojiIn(`
    🍎 🍌 🍇 🍉 🍓 🍍 🍒 🥝 🍋 🍐 🥥 🫐 🥑 🍆 🥕 🌽 🌶️ 🥦 🧄 🍄
    🥜 🍞 🥐 🥨 🧀 🍗 🥓 🍔 🍟 🍕 🌭 🍳 🍿 🍙 🍜 🍣 🍡 🥟 🍦 🍩
    🍰 🧁 🍫 🍬 🍭 🍯 🧋 🫖`),
  travel: emojiIn(`
    🚗 🚌 🚜 🚲 🛴 🚂 🚦 ⛽ ⚓ ⛵ 🛶 🚢 🛟 ✈️ 🪂 🚁 🚡 🚀 🛸 🧳
    🧭 🌍 🌋 🗻 ⛺ 🌴 🌵 🏰 🗼 🗿 ⛩️ 🎡 ⛱️ 🌈 🌙 ☀️`),
  toys: emojiIn(`
    🧸 🎈 🎁 🪁 🪀 🎲 🧩 ♟️ 🎯 🎮 🕹️ 🔮 🪄 🪆 🪅 ⚽ 🏀 🏈 🏓 🥊
    🎳 🛼 🛹 🪃 🎨 🖍️ ✂️ 🎸 🎺 🥁 🎹 🎧 🔔 👑 🎩 💎 🧲 🔭 ⏰ 🔑`),
  mahjong: [
    ...["dots", "bamboo", "characters"].flatMap((suit) => range(9).map((index) => `${suit} ${index + 1}`)),
    ...["east", "south", "west", "north", "red", "green", "white"].map((honour) => `honour ${honour}`),
    ...emojiIn("🌸 🪻 🌻 🎍 🌱 🪷 🍁 ❄️"),
  ],
  // Any two differ in outline or in lightness, so none needs colour. There are as many as in any other set.
  symbols: ["dark", "light", "boxed"].flatMap((shade) => OUTLINES.split(" ").map((outline) => `${shade} ${outline}`)),
};
