import { sizesOf, type Effect, type Racer, type SlideBoard, type SlideSettings } from "@tilerace/engine";
import { vibrate } from "../../platform/haptics.ts";
import { playSound } from "../../platform/sound.ts";
import { announce } from "../../ui/toasts.tsx";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { loadImage } from "../canvas.ts";
import type { GameUi, Tip } from "../game-ui.ts";
import { arrivalsOf, bringsNextBoard } from "./arrivals.ts";
import { slideControls } from "./controls.ts";
import { keyBindings } from "./keys.tsx";
import { intro } from "./intro.tsx";
import { pictureAddress, pictureOf } from "./pictures.ts";
import { NUMBER_FONT, type SlideArt } from "./pieces.ts";
import { colouring, pieceStyle, SlidePreferences, tileSize } from "./preferences.tsx";
import { SlideReview } from "./review.tsx";
import { SlidePreview, SlideSettingsFields } from "./settings.tsx";
import { WholePicture } from "./whole-picture.tsx";

function giveFeedback(effects: Effect[], _racer: Racer, board: SlideBoard): void {
  if (bringsNextBoard(effects)) {
    playSound("flourish");
    vibrate("flourish");
    return announce(t("slide.nextBoard", { size: sizeText(board) }));
  }
  const { tiles, rows } = arrivalsOf(effects, board);
  playSound(tiles.length > 0 ? "home" : "slide");
  if (rows.length > 0) playSound("flourish");
  if (tiles.length > 0) vibrate(rows.length > 0 ? "flourish" : "tick");
}

function describe(settings: SlideSettings): string[] {
  const { relay, marathon, blindfold } = settings;
  if (relay) return [t("slide.relayOf", { from: sizeText(settings), to: sizeText(sizesOf(settings).at(-1)!) })];
  return [
    sizeText(settings),
    ...(marathon ? [t("slide.marathonOf", { boards: marathon })] : []),
    ...(blindfold ? [t("slide.events.blindfold")] : []),
  ];
}

function tipsFor({ relay, marathon, blindfold }: SlideSettings): Tip[] {
  if (blindfold) return [{ emoji: "eyes", text: t("slide.blindfoldTip") }];
  return relay || marathon ? [{ emoji: "sprint", text: t("slide.seriesTip") }] : [];
}

export const slideUi: GameUi<"slide", SlideArt> = {
  ...intro,
  layoutRulesOf: () => ({ margin: 0.08, mayTranspose: false, largest: tileSize.value }),
  showsMissedMoves: false,
  showsSolved: true,
  statistics: ["steps", "pace"],
  twists: { slide: { emoji: "puzzle", label: "party.twists.slide" } },
  presetsFor: () => [
    { name: "four", settings: { board: {} } },
    { name: "three", settings: { board: { width: 3, height: 3 }, rules: { hints: 5 } } },
    { name: "five", settings: { board: { width: 5, height: 5 } } },
    { name: "eight", settings: { board: { width: 8, height: 8 } } },
    { name: "relay", emoji: "sprint", settings: { board: { width: 5, height: 5, relay: "square" } } },
    { name: "fewest", emoji: "think", settings: { board: {}, rules: { mode: "fewest" } } },
  ],

  async loadArt(card) {
    const style = pieceStyle.value;
    await document.fonts.load(NUMBER_FONT).catch(console.warn);
    if (style === "numbers") return { style, colouring: colouring.value };

    // An uploaded picture can be deleted while its replay lives on.
    const picture = await loadImage(pictureOf(card)).catch((error: unknown) => {
      console.warn(error);
      return loadImage(pictureAddress("auto", card.id));
    });
    return { picture, style };
  },
  artKey: (card) => `${pieceStyle.value} ${pieceStyle.value === "numbers" ? colouring.value : pictureOf(card)}`,
  loadScene: async () => (await import("./scene.ts")).SlideScene,
  controls: slideControls,
  keyBindings,
  giveFeedback,
  labelsOf: ({ cells, isHidden }) =>
    cells.map((tile) => (tile === 0 ? undefined : isHidden ? t("link.hidden") : String(tile))),
  tilesOf: (board) => board.cells,
  boardNumberOf: ({ next: all }, { next = [] }) => all && { number: all.length + 1 - next.length, of: all.length + 1 },
  holesOf: () => [],

  describe,
  ruleFor: () => t(pieceStyle.value === "numbers" ? "slide.numbersRule" : "game.slideRule"),
  tipsFor,
  cosmeticsOf: ({ picture }) => ({ picture }),
  recordKey: ({ width, height, relay, marathon, blindfold }) =>
    [
      `${width}x${height}`,
      ...Object.entries({ relay, marathon, blindfold })
        .filter(([, value]) => value)
        .flat(),
    ].join(" "),
  reviewOf: (race, seat) => `review?race=${race}&seat=${seat}`,

  Settings: SlideSettingsFields,
  Preview: SlidePreview,
  Aside: WholePicture,
  Preferences: SlidePreferences,
  Review: SlideReview,
};
