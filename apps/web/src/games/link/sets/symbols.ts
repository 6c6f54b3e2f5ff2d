import type { Face } from "./index.ts";

const OUTLINES: readonly Face[] = [
  { code: "circle", en: "circle", "zh-Hans": "圆形", "zh-Hant": "圓形" },
  { code: "square", en: "square", "zh-Hans": "方形", "zh-Hant": "方形" },
  { code: "triangle", en: "triangle", "zh-Hans": "三角", "zh-Hant": "三角" },
  { code: "diamond", en: "diamond", "zh-Hans": "菱形", "zh-Hant": "菱形" },
  { code: "star", en: "star", "zh-Hans": "星星", "zh-Hant": "星星" },
  { code: "heart", en: "heart", "zh-Hans": "爱心", "zh-Hant": "愛心" },
  { code: "plus", en: "plus", "zh-Hans": "加号", "zh-Hant": "加號" },
  { code: "moon", en: "moon", "zh-Hans": "月牙", "zh-Hant": "月牙" },
  { code: "bolt", en: "bolt", "zh-Hans": "闪电", "zh-Hant": "閃電" },
  { code: "arrow", en: "arrow", "zh-Hans": "箭头", "zh-Hant": "箭頭" },
  { code: "drop", en: "drop", "zh-Hans": "水滴", "zh-Hant": "水滴" },
  { code: "hourglass", en: "hourglass", "zh-Hans": "沙漏", "zh-Hant": "沙漏" },
  { code: "crown", en: "crown", "zh-Hans": "皇冠", "zh-Hant": "皇冠" },
  { code: "flag", en: "flag", "zh-Hans": "旗子", "zh-Hant": "旗子" },
  { code: "stairs", en: "stairs", "zh-Hans": "台阶", "zh-Hant": "臺階" },
  { code: "arch", en: "arch", "zh-Hans": "拱门", "zh-Hant": "拱門" },
  { code: "bars", en: "bars", "zh-Hans": "双杠", "zh-Hant": "雙槓" },
  { code: "dots", en: "dots", "zh-Hans": "三点", "zh-Hant": "三點" },
  { code: "tick", en: "tick", "zh-Hans": "对勾", "zh-Hant": "勾號" },
  { code: "fish", en: "fish", "zh-Hans": "小鱼", "zh-Hant": "小魚" },
];

const SHADES: readonly Face[] = [
  { code: "dark", en: "dark", "zh-Hans": "深色", "zh-Hant": "深色" },
  { code: "light", en: "light", "zh-Hans": "浅色", "zh-Hant": "淺色" },
  { code: "boxed", en: "boxed", "zh-Hans": "黑底", "zh-Hant": "黑底" },
];

/** Any two differ in outline or in lightness, so none needs colour. There are as many as any other set has. */
export const SYMBOLS: readonly Face[] = SHADES.flatMap((shade) =>
  OUTLINES.map((outline) => ({
    code: `${shade.code} ${outline.code}`,
    en: `${shade.en} ${outline.en}`,
    "zh-Hans": shade["zh-Hans"] + outline["zh-Hans"],
    "zh-Hant": shade["zh-Hant"] + outline["zh-Hant"],
  })),
);
