import type { Face } from "./index.ts";

const NUMERALS = ["一", "二", "三", "四", "五", "六", "七", "八", "九"];
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

const SUITS: readonly Face[] = [
  { code: "dots", en: "dots", "zh-Hans": "筒", "zh-Hant": "筒" },
  { code: "bamboo", en: "bamboo", "zh-Hans": "条", "zh-Hant": "條" },
  { code: "characters", en: "characters", "zh-Hans": "万", "zh-Hant": "萬" },
];

export const MAHJONG: readonly Face[] = [
  ...SUITS.flatMap((suit) =>
    NUMERALS.map((numeral, index) => ({
      code: `${suit.code} ${index + 1}`,
      en: `${NUMBERS[index]} of ${suit.en}`,
      "zh-Hans": numeral + suit["zh-Hans"],
      "zh-Hant": numeral + suit["zh-Hant"],
    })),
  ),
  { code: "honour east", en: "east wind", "zh-Hans": "东风", "zh-Hant": "東風" },
  { code: "honour south", en: "south wind", "zh-Hans": "南风", "zh-Hant": "南風" },
  { code: "honour west", en: "west wind", "zh-Hans": "西风", "zh-Hant": "西風" },
  { code: "honour north", en: "north wind", "zh-Hans": "北风", "zh-Hant": "北風" },
  { code: "honour red", en: "red dragon", "zh-Hans": "红中", "zh-Hant": "紅中" },
  { code: "honour green", en: "green dragon", "zh-Hans": "发财", "zh-Hant": "發財" },
  { code: "honour white", en: "white dragon", "zh-Hans": "白板", "zh-Hant": "白板" },
  { code: "1f338", en: "plum blossom", "zh-Hans": "梅", "zh-Hant": "梅" },
  { code: "1fabb", en: "orchid", "zh-Hans": "兰", "zh-Hant": "蘭" },
  { code: "1f33b", en: "chrysanthemum", "zh-Hans": "菊", "zh-Hant": "菊" },
  { code: "1f38d", en: "bamboo plant", "zh-Hans": "竹", "zh-Hant": "竹" },
  { code: "1f331", en: "spring", "zh-Hans": "春", "zh-Hant": "春" },
  { code: "1fab7", en: "summer", "zh-Hans": "夏", "zh-Hant": "夏" },
  { code: "1f341", en: "autumn", "zh-Hans": "秋", "zh-Hant": "秋" },
  { code: "2744-fe0f", en: "winter", "zh-Hans": "冬", "zh-Hant": "冬" },
];
