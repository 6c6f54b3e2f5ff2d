// Shown in place of the page. Browsers of any age read this file, so it has no arrow functions and no template strings.

/** The build supplies this. */
declare const OLDEST: { safari_ios: number; chrome: number; firefox: number };

const NOTICES = {
  en: [
    "This browser is too old for Tilerace",
    "Update it, or open this link on another device. The game needs one of these, or anything newer:",
  ],
  "zh-Hans": [
    "这个浏览器太旧，无法运行 Tilerace",
    "请更新浏览器，或在另一台设备上打开此链接。游戏需要以下版本或更新的版本：",
  ],
  "zh-Hant": [
    "這個瀏覽器太舊，無法執行 Tilerace",
    "請更新瀏覽器，或在另一部裝置上開啟此連結。遊戲需要以下版本或更新的版本：",
  ],
};

const tag = navigator.language || "en";
const isTraditional = /^yue|hant|-(tw|hk|mo)/i.test(tag) && !/hans/i.test(tag);
const language = /^(zh|yue)\b/i.test(tag) ? (isTraditional ? "zh-Hant" : "zh-Hans") : "en";
const browsers = ["iOS / Safari " + OLDEST.safari_ios, "Chrome " + OLDEST.chrome, "Firefox " + OLDEST.firefox];

document.write("<main role=alert><h1>" + NOTICES[language][0] + "</h1><p>" + NOTICES[language][1] + "</p>");
document.write("<ul><li>" + browsers.join("<li>") + "</ul></main>");
document.documentElement.lang = language;
document.body.style.cssText =
  "max-width: 30em; margin: 2em auto; padding: 0 1em; font: 18px/1.4 sans-serif; color: #fff8e7; background: #17493d";
// The rest of the page is never read, so its modules never start. A browser with no such call has no modules either.
if (window.stop as unknown) window.stop();

export {};
