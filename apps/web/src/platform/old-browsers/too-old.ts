// Shown in place of the page. Browsers of any age read this file, so it has no arrow functions and no template strings.

// The build supplies these three.
declare const OLDEST: { safari_ios: number; chrome: number; firefox: number };
/** By lower-case tag. A tag is listed only if it has another language than its start. */
declare const LANGUAGE_BY_TAG: Record<string, string>;
declare const NOTICES: Record<string, [title: string, text: string]>;

const subtags = (navigator.language || "en").toLowerCase().split("-");
while (subtags.length > 0 && !LANGUAGE_BY_TAG[subtags.join("-")]) subtags.pop();
const language = LANGUAGE_BY_TAG[subtags.join("-")] || "en";
const notice = NOTICES[language]!;
const browsers = ["iOS / Safari " + OLDEST.safari_ios, "Chrome " + OLDEST.chrome, "Firefox " + OLDEST.firefox];

document.write("<main role=alert><h1>" + notice[0] + "</h1><p>" + notice[1] + "</p>");
document.write("<ul><li>" + browsers.join("<li>") + "</ul></main>");
document.documentElement.lang = language;
document.body.style.cssText =
  "max-width: 30em; margin: 2em auto; padding: 0 1em; font: 18px/1.4 sans-serif; color: #fff8e7; background: #17493d";
// The rest of the page is never read, so its modules never start. A browser with no such call has no modules either.
if (window.stop as unknown) window.stop();

export {};
