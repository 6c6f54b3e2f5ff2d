import { link, SPECIALS, type Effect, type LinkBoard, type Racer } from "@tilerace/engine";
import { vibrate } from "../../browser/haptics.ts";
import { playSound } from "../../browser/sound.ts";
import { announce } from "../../controls/toasts.tsx";
import { sizeText } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import type { Kit } from "../kit.ts";
import { labelsOf, loadArt, shownSet } from "./art.ts";
import { linkControls } from "./controls.ts";
import { GravityArrows } from "./gravity-arrows.tsx";
import { LinkLesson } from "./lesson.tsx";
import { LinkPreferences } from "./preferences.tsx";
import { LinkPreview, LinkSettingsFields } from "./settings.tsx";

/** A combo climbs a pentatonic scale, in semitones. */
const COMBO_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
/** So many steps of a combo earn a flourish, and each flourish is higher, up to the last of these. */
const FLOURISH_EVERY = 4;
const FLOURISHES = [0, 7, 12];
const TIP_EMOJI = { stones: "stones", ice: "freeze", faceDown: "eyes" };

function react(effects: Effect[], { combo }: Racer, board: LinkBoard): void {
  const has = (type: string): boolean => effects.some((effect) => effect.type === type);
  if (!has("link")) return;

  const step = Math.max(1, combo.length);
  const isFlourish = step % FLOURISH_EVERY === 0;
  playSound("link", COMBO_SCALE[step - 1] ?? COMBO_SCALE.at(-1));
  if (step > FLOURISH_EVERY) playSound("thump");
  if (isFlourish) playSound("flourish", FLOURISHES[step / FLOURISH_EVERY - 1] ?? FLOURISHES.at(-1));
  if (has("thaw")) playSound("thaw");
  vibrate(isFlourish ? "flourish" : "link");
  announce(t("link.pairsLeft", { count: link.remaining(board) / 2 }) + (has("thaw") ? ` ${t("link.thawed")}` : ""));
}

export const linkKit: Kit<"link"> = {
  margin: 0.28,
  mayTranspose: ({ shape }) => shape === "rectangle",
  hidesMoves: true,
  showsSolved: false,
  statistics: ["score", "combo"],
  presets: [
    { name: "classic", settings: { board: {} } },
    { name: "little", settings: { board: { width: 6, height: 4 }, rules: { hints: 3 } } },
    { name: "grab", emoji: "bolt", settings: { board: { width: 16, height: 9 }, rules: { mode: "grab" } } },
    { name: "items", emoji: "rocket", settings: { board: {}, rules: { items: "catch-up", hints: 1, shuffles: 1 } } },
    { name: "mahjong", emoji: "quarry", settings: { board: { tileSet: "mahjong" } } },
    {
      name: "frozen",
      emoji: "freeze",
      settings: { board: { width: 10, height: 7, tileSet: "food", ice: 20, stones: 5 } },
    },
    { name: "shapes", settings: { board: { shape: "heart", gravity: "down" } } },
    { name: "marathon", settings: { board: { width: 19, height: 11 }, rules: { hints: 3, shuffles: 2 } } },
  ],

  loadArt: (card) => loadArt(shownSet(card.board)),
  artKey: (card) => shownSet(card.board),
  loadScene: async () => (await import("./scene.ts")).LinkScene,
  controls: linkControls,
  react,
  labelsOf,
  tilesOf: (board) => board.tiles,
  holesOf: (board) => board.holes,

  describe: (settings) => [
    settings.shape === "rectangle" ? sizeText(settings) : t(`link.shapes.${settings.shape}`),
    ...(settings.gravity === "none" ? [] : [t(`link.falls.${settings.gravity}`)]),
    ...(settings.faces === "auto" ? [] : [t("link.faceCount", { count: settings.faces })]),
    ...(settings.tileSet ? [t(`link.sets.${settings.tileSet}`)] : []),
    ...SPECIALS.filter((special) => settings[special]).map((special) => t(`link.specials.${special}`)),
  ],
  tipsFor: (settings) =>
    SPECIALS.filter((special) => settings[special]).map((special) => ({
      emoji: TIP_EMOJI[special],
      text: t(`link.tips.${special}`),
    })),
  cosmeticsOf: () => ({}),
  recordKey: ({ width, height, shape, gravity, faces, ...others }) =>
    [`${width}x${height}`, shape, gravity, faces, ...Object.entries(others).flat()].join(" "),

  Settings: LinkSettingsFields,
  Preview: LinkPreview,
  Lesson: LinkLesson,
  Preferences: LinkPreferences,
  Border: GravityArrows,
};
