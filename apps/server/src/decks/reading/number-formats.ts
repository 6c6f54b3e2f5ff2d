import { dateToSerial, format } from "numfmt";

/** For a user whose country is unknown. */
const PLAIN_DATE = "yyyy-mm-dd";
const CHINESE_AM_PM = "上午/下午";
const DAYS_TO_1904 = 1462;

/** The built-in formats that only East Asian versions of Excel have, with their ids (ECMA-376, part 1, 18.8.30). */
const EAST_ASIAN: Record<string, Record<string, number[]>> = {
  Hans: {
    'yyyy"年"m"月"': [27, 36, 50, 52, 57],
    'm"月"d"日"': [28, 29, 51, 53, 54, 58],
    "m-d-yy": [30],
    'yyyy"年"m"月"d"日"': [31],
    'h"时"mm"分"': [32],
    'h"时"mm"分"ss"秒"': [33],
    '上午/下午h"时"mm"分"': [34, 55],
    '上午/下午h"时"mm"分"ss"秒"': [35, 56],
  },
  Hant: {
    "[$-404]e/m/d": [27, 36, 50, 57],
    '[$-404]e"年"m"月"d"日"': [28, 29, 51, 54, 58],
    "m/d/yy": [30],
    'yyyy"年"m"月"d"日"': [31],
    'hh"時"mm"分"': [32],
    'hh"時"mm"分"ss"秒"': [33],
    '上午/下午hh"時"mm"分"': [34, 52, 55],
    '上午/下午hh"時"mm"分"ss"秒"': [35, 53, 56],
  },
  Jpan: {
    "[$-411]ge.m.d": [27, 36, 50, 57],
    '[$-411]ggge"年"m"月"d"日"': [28, 29, 51, 54, 58],
    "m/d/yy": [30],
    'yyyy"年"m"月"d"日"': [31],
    'h"時"mm"分"': [32],
    'h"時"mm"分"ss"秒"': [33],
    'yyyy"年"m"月"': [34, 52, 55],
    'm"月"d"日"': [35, 53, 56],
  },
  Kore: {
    'yyyy"年" mm"月" dd"日"': [27, 36, 50, 57],
    "mm-dd": [28, 29, 51, 54, 58],
    "mm-dd-yy": [30],
    'yyyy"년" mm"월" dd"일"': [31],
    'h"시" mm"분"': [32],
    'h"시" mm"분" ss"초"': [33],
    "yyyy-mm-dd": [34, 35, 52, 53, 55, 56],
  },
};

/** The built-in formats that depend on the user's locale, by id. */
export function localFormats(locales: Intl.Locale[]): [number, string][] {
  const eastAsian = locales.map((locale) => EAST_ASIAN[locale.maximize().script!]).find(Boolean) ?? EAST_ASIAN.Hans!;
  const date = locales[0] ? shortDateIn(locales[0]) : PLAIN_DATE;
  return Object.entries({ ...eastAsian, [`${date} h:mm`]: [22], "mm:ss.0": [47] })
    .concat([[date, [14]]])
    .flatMap(([pattern, ids]) => ids.map((id): [number, string] => [id, pattern]));
}

function shortDateIn(locale: Intl.Locale): string {
  const options = { dateStyle: "short", calendar: "gregory", numberingSystem: "latn" } as const;
  const parts = new Intl.DateTimeFormat(locale, options).formatToParts(new Date(2000, 0, 1));
  const codes: Record<string, string> = { day: "d", month: "m" };
  return parts
    .map(({ type, value }) => (type === "year" ? "yyyy" : (codes[type]?.repeat(value.length) ?? `"${value}"`)))
    .join("");
}

/** What a cell shows: 7 in the format 000 is 007. Undefined if the format spells numbers out, as in 一百. */
export function formatValue(
  value: string | number | boolean | Date,
  pattern: string,
  { locale, is1904 }: { locale: string | undefined; is1904: boolean },
): string | undefined {
  if (typeof value === "string") return pattern.includes("@") ? format(pattern, value, { throws: false }) : value;
  if (/\[(?:DBNum|NatNum)/i.test(pattern)) return undefined;
  const known = pattern.replace(CHINESE_AM_PM, "AM/PM");
  const options = { locale: known === pattern ? locale : "zh", throws: false };
  if (!(value instanceof Date)) return format(known, value, options);

  const isDuration = /\[(?:h+|m+|s+)\]/i.test(pattern);
  const serial = dateToSerial(value, { ignoreTimezone: true })! - (is1904 && isDuration ? DAYS_TO_1904 : 0);
  return format(withEra(known, value), serial, options);
}

/** numfmt knows only the Gregorian calendar, so the era and its year go in as text. */
function withEra(pattern: string, date: Date): string {
  const calendar = /\[\$-(?:411|ja-JP)/.test(pattern) ? "japanese" : /\[\$-(?:404|zh-TW)/.test(pattern) && "roc";
  if (!calendar) return pattern;
  return pattern.replaceAll(/"[^"]*"|\[[^\]]*\]|\\.|(g+)|(e+)/g, (token, era?: string, year?: string) => {
    if (!era && !year) return token;
    const options = { calendar, era: era === "g" ? "narrow" : "long", year: "numeric", timeZone: "UTC" } as const;
    const parts = new Intl.DateTimeFormat(calendar === "roc" ? "zh-TW" : "ja", options).formatToParts(date);
    return `"${parts.find(({ type }) => type === (era ? "era" : "year"))!.value}"`;
  });
}
