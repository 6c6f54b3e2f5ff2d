import { link, SPECIALS, type Effect, type LinkBoard, type LinkSettings, type Racer } from "@tilerace/engine";
import { vibrate } from "../../platform/haptics.ts";
import { playSound } from "../../platform/sound.ts";
import { announce } from "../../ui/toasts.tsx";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import type { GameUi, Preset } from "../game-ui.ts";
import type { LayoutRules } from "../layout.ts";
import { artKeyOf, labelsOf, loadArt } from "./art.ts";
import { linkControls } from "./controls.ts";
import { Correction } from "../decks/correction.tsx";
import { nameOfDeck } from "../decks/name.ts";
import { deckPresets } from "./deck/presets.ts";
import { DeckMistakes } from "../decks/mistakes.tsx";
import { GravityArrows } from "./gravity-arrows.tsx";
import { intro } from "./intro.tsx";
import { LinkPreferences } from "./preferences.tsx";
import { LinkPreview, LinkSettingsFields } from "./settings.tsx";
import type { LinkArt } from "./tiles.ts";

/** A combo climbs a pentatonic scale, in semitones. */
const COMBO_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
/** So many steps of a combo earn a flourish, and each flourish is higher, up to the last of these. */
const FLOURISH_EVERY = 4;
const FLOURISHES = [0, 7, 12];
/** Room for a path round the outside. */
const MARGIN = 0.28;
/** In characters. */
const [SHORT_WORD, SENTENCE] = [8, 30];
const TIP_EMOJI = { stones: "stones", ice: "freeze", faceDown: "eyes" };

const PRESETS: Preset<"link">[] = [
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
];

/** Text is wider than it is high, so a deck's tiles stretch to fill the screen. Only sentences suit a tall one. */
function layoutRulesOf({ shape, hand, paths, gravity }: LinkSettings): LayoutRules {
  const mayTranspose = shape === "rectangle";
  if (!hand) return { margin: MARGIN, mayTranspose };
  const longest = Math.max(...hand.pairs.flatMap(({ a, b }) => [a.text?.length ?? 0, b.text?.length ?? 0]));
  const margin = paths === "free" && gravity === "none" ? 0.1 : MARGIN;
  return { margin, mayTranspose, narrowest: longest > SENTENCE ? 0.8 : 1.1, widest: longest > SHORT_WORD ? 2.6 : 1.6 };
}

function giveFeedback(effects: Effect[], { combo }: Racer, board: LinkBoard): void {
  const has = (type: string): boolean => effects.some((effect) => effect.type === type);
  if (has("mistake")) {
    playSound("refuse");
    vibrate("refuse");
  }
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

export const linkUi: GameUi<"link", LinkArt> = {
  ...intro,
  layoutRulesOf,
  showsMissedMoves: true,
  showsSolved: false,
  statistics: ["score", "combo"],
  twists: {
    shape: { emoji: "heart", label: "party.twists.shape" },
    gravity: { emoji: "falls", label: "party.twists.gravity" },
    grab: { emoji: "bolt", label: "party.twists.grab" },
    stones: { emoji: "stones", label: "party.twists.stones" },
    ice: { emoji: "freeze", label: "party.twists.ice" },
  },
  presetsFor: (settings) => (settings?.deck ? deckPresets(settings) : PRESETS),

  loadArt: (card, faces) => loadArt(card.board, faces),
  artKey: (card) => artKeyOf(card.board),
  loadScene: async () => (await import("./scene.ts")).LinkScene,
  controls: linkControls,
  giveFeedback,
  labelsOf,
  tilesOf: (board) => board.tiles,
  holesOf: (board) => board.holes,

  describe: (settings) => [
    ...(settings.deck ? [nameOfDeck({ id: settings.deck, name: settings.deckName ?? t("decks.untitled") })] : []),
    ...(settings.paths === "link" ? [t("decks.paths.link")] : []),
    settings.shape === "rectangle" ? sizeText(settings) : t(`link.shapes.${settings.shape}`),
    ...(settings.gravity === "none" ? [] : [t(`link.falls.${settings.gravity}`)]),
    ...(settings.faces === "auto" ? [] : [t("link.faceCount", { count: settings.faces })]),
    ...(settings.tileSet ? [t(`link.sets.${settings.tileSet}`)] : []),
    ...SPECIALS.filter((special) => settings[special]).map((special) => t(`link.specials.${special}`)),
  ],
  ruleFor: ({ paths }) => t(paths ? `decks.rules.${paths}` : "game.linkRule"),
  tipsFor: (settings) => [
    ...(settings.deck ? [{ emoji: "books", text: t("decks.tip") }] : []),
    ...SPECIALS.filter((special) => settings[special]).map((special) => ({
      emoji: TIP_EMOJI[special],
      text: t(`link.tips.${special}`),
    })),
  ],
  cosmeticsOf: () => ({}),
  keptOnNewDeck: ({ paths }) => ({ paths }),
  recordKey: ({ width, height, shape, gravity, faces, hand: _hand, deckName: _name, ...others }) =>
    [`${width}x${height}`, shape, gravity, faces, ...Object.entries(others).flat()].join(" "),
  reviewOf: (race, seat) => `coach?race=${race}&seat=${seat}`,
  soloReviewOf: (deal) => `coach?solo=${deal}`,

  Settings: LinkSettingsFields,
  Preview: LinkPreview,
  Preferences: LinkPreferences,
  Border: GravityArrows,
  Correction,
  Mistakes: DeckMistakes,
};
