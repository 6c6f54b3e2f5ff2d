import type { Effect, Racer, SlideBoard } from "@tilerace/engine";
import { vibrate } from "../../browser/haptics.ts";
import { playSound } from "../../browser/sound.ts";
import { sizeText } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import { loadImage } from "../canvas.ts";
import type { Kit } from "../kit.ts";
import { arrivalsOf } from "./arrivals.ts";
import { slideControls } from "./controls.ts";
import { SlideLesson } from "./lesson.tsx";
import { OwnPictureButton } from "./own-picture.tsx";
import { pictureAddress, pictureOf } from "./pictures.ts";
import { NUMBER_FONT } from "./pieces.ts";
import { pieceStyle, SlidePreferences } from "./preferences.tsx";
import { SlideReview } from "./review.tsx";
import { SlidePreview, SlideSettingsFields } from "./settings.tsx";
import { WholePicture } from "./whole-picture.tsx";

function react(effects: Effect[], _racer: Racer, board: SlideBoard): void {
  const { tiles, rows } = arrivalsOf(effects, board);
  playSound(tiles.length > 0 ? "home" : "slide");
  if (rows.length > 0) playSound("flourish");
  if (tiles.length > 0) vibrate(rows.length > 0 ? "flourish" : "tick");
}

export const slideKit: Kit<"slide"> = {
  formOf: () => ({ margin: 0.08, mayTranspose: false }),
  hidesMoves: false,
  showsSolved: true,
  statistics: ["steps", "pace"],
  presetsFor: () => [
    { name: "four", settings: { board: {} } },
    { name: "three", settings: { board: { width: 3, height: 3 }, rules: { hints: 5 } } },
    { name: "five", settings: { board: { width: 5, height: 5 } } },
    { name: "eight", settings: { board: { width: 8, height: 8 } } },
  ],

  async loadArt(card) {
    const style = pieceStyle.value;
    // An uploaded picture can be deleted while its replay lives on.
    const picture = await loadImage(pictureOf(card)).catch((error: unknown) => {
      console.warn(error);
      return loadImage(pictureAddress("auto", card.id));
    });
    await document.fonts.load(NUMBER_FONT).catch(console.warn);
    return { picture, style };
  },
  artKey: (card) => `${pieceStyle.value} ${pictureOf(card)}`,
  loadScene: async () => (await import("./scene.ts")).SlideScene,
  controls: slideControls,
  react,
  labelsOf: ({ cells }) => cells.map((tile) => (tile === 0 ? undefined : String(tile))),
  tilesOf: (board) => board.cells,
  holesOf: () => [],

  describe: (settings) => [sizeText(settings)],
  ruleFor: () => t("game.slideRule"),
  tipsFor: () => [],
  cosmeticsOf: ({ picture }) => ({ picture }),
  recordKey: ({ width, height }) => `${width}x${height}`,

  Settings: SlideSettingsFields,
  Preview: SlidePreview,
  Lesson: SlideLesson,
  Aside: WholePicture,
  SoloTool: OwnPictureButton,
  Preferences: SlidePreferences,
  Review: SlideReview,
};
