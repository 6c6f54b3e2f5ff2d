import { below, type Random } from "@tilerace/engine";
import { ANIMALS } from "./animals.ts";
import { LANGUAGE_TAGS, type Language } from "./languages.ts";

/** In every language at once, as a name must be recognised in one that the page has not loaded. */
const MOODS: readonly Record<Language, string>[] = [
  { en: "Brave", "zh-Hans": "勇敢", "zh-Hant": "勇敢" },
  { en: "Bright", "zh-Hans": "聪明", "zh-Hant": "聰明" },
  { en: "Bouncy", "zh-Hans": "活泼", "zh-Hant": "活潑" },
  { en: "Calm", "zh-Hans": "淡定", "zh-Hant": "淡定" },
  { en: "Clever", "zh-Hans": "机灵", "zh-Hant": "機靈" },
  { en: "Cosy", "zh-Hans": "悠闲", "zh-Hant": "悠閒" },
  { en: "Daring", "zh-Hans": "大胆", "zh-Hant": "大膽" },
  { en: "Gentle", "zh-Hans": "温柔", "zh-Hant": "溫柔" },
  { en: "Happy", "zh-Hans": "快乐", "zh-Hant": "快樂" },
  { en: "Jolly", "zh-Hans": "开朗", "zh-Hant": "開朗" },
  { en: "Lucky", "zh-Hans": "幸运", "zh-Hant": "幸運" },
  { en: "Merry", "zh-Hans": "可爱", "zh-Hant": "可愛" },
  { en: "Mighty", "zh-Hans": "威武", "zh-Hant": "威武" },
  { en: "Nimble", "zh-Hans": "敏捷", "zh-Hant": "敏捷" },
  { en: "Plucky", "zh-Hans": "认真", "zh-Hant": "認真" },
  { en: "Quick", "zh-Hans": "飞快", "zh-Hant": "飛快" },
  { en: "Sunny", "zh-Hans": "阳光", "zh-Hant": "陽光" },
  { en: "Swift", "zh-Hans": "好奇", "zh-Hant": "好奇" },
  { en: "Witty", "zh-Hans": "幽默", "zh-Hant": "幽默" },
  { en: "Zippy", "zh-Hans": "神气", "zh-Hant": "神氣" },
];

/** The name of a guest who has chosen none. Browsers store these indexes, so both lists grow at the end only. */
export interface GeneratedName {
  mood: number;
  animal: number;
}

export function generateName(random: Random): GeneratedName {
  return { mood: below(MOODS.length, random), animal: below(ANIMALS.length, random) };
}

export function nameIn(language: Language, generated: GeneratedName): string {
  const mood = MOODS[generated.mood]![language];
  const animal = ANIMALS[generated.animal]![language];
  if (language !== "en") return `${mood}的${animal}`;
  return `${mood} ${animal.replaceAll(/\b\w/g, (letter) => letter.toUpperCase())}`;
}

export function isNameInAnyLanguage(name: string, generated: GeneratedName): boolean {
  return LANGUAGE_TAGS.some((language) => nameIn(language, generated) === name);
}
