import { link } from "@tilerace/engine";
import atlas from "../../../generated/animals.webp";
import { playSound } from "../../browser/sound.ts";
import { announce } from "../../controls/toasts.tsx";
import { sizeText } from "../../language/figures.ts";
import { language, t } from "../../language/index.ts";
import { loadImage } from "../canvas.ts";
import type { Kit } from "../kit.ts";
import { ANIMALS } from "./animals.ts";
import { linkControls } from "./controls.ts";
import { GravityArrows } from "./gravity-arrows.tsx";
import { LinkLesson } from "./lesson.tsx";
import { LinkPreview, LinkSettingsFields } from "./settings.tsx";

/** A combo climbs a pentatonic scale, in semitones. */
const COMBO_SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

export const linkKit: Kit<"link"> = {
  margin: 0.32,
  mayTranspose: true,
  hidesMoves: true,
  showsSolved: false,
  statistics: ["score", "combo"],
  presets: [
    { name: "classic", settings: { board: {} } },
    { name: "little", settings: { board: { width: 6, height: 4 }, rules: { hints: 3 } } },
    { name: "grab", settings: { board: { width: 16, height: 9 }, rules: { mode: "grab" } } },
    { name: "party", settings: { board: { shape: "butterfly" }, rules: { items: true, hints: 1, shuffles: 1 } } },
    { name: "shapes", settings: { board: { shape: "heart", gravity: "down" } } },
    { name: "marathon", settings: { board: { width: 19, height: 11 }, rules: { hints: 3, shuffles: 2 } } },
  ],

  loadArt: () => loadImage(atlas),
  artKey: () => "",
  loadScene: async () => (await import("./scene.ts")).LinkScene,
  controls: linkControls,
  react(effects, { combo }, board) {
    if (!effects.some((effect) => effect.type === "link")) return;
    playSound("link", COMBO_SCALE[Math.min(combo.length, COMBO_SCALE.length) - 1]);
    announce(t("link.pairsLeft", { count: link.remaining(board) / 2 }));
  },
  nameOf: (face) => ANIMALS[face - 1]![language.value],
  tilesOf: (board) => board.tiles,
  holesOf: (board) => board.holes,

  describe: (settings) => [
    settings.shape === "rectangle" ? sizeText(settings) : t(`link.shapes.${settings.shape}`),
    ...(settings.gravity === "none" ? [] : [t(`link.falls.${settings.gravity}`)]),
    ...(settings.faces === "auto" ? [] : [t("link.faceCount", { count: settings.faces })]),
  ],
  cosmeticsOf: () => ({}),
  recordKey: ({ width, height, shape, gravity, faces }) => `${width}x${height} ${shape} ${gravity} ${faces}`,

  Settings: LinkSettingsFields,
  Preview: LinkPreview,
  Lesson: LinkLesson,
  Border: GravityArrows,
};
