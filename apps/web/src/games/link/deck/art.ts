import { SIDES, sideOfFace, type Hand, type Size } from "@tilerace/engine";
import { animalIn } from "@tilerace/protocol";
import { api } from "../../../platform/guest.ts";
import { language, t } from "../../../platform/language/index.ts";
import { drawFitted, loadImage } from "../../canvas.ts";
import { nameOfSide } from "../../decks/name.ts";
import { loadFace } from "../faces.ts";
import { CREAM, type LinkArt, type TileColours } from "../tiles.ts";
import { fitText, isRightToLeft, LINE_HEIGHT } from "./fit-text.ts";
import { languageOf, prepareVoices } from "./speech.ts";

/** One is light and the other dark, so that they differ without colour too. */
const SIDE_COLOURS: Record<"a" | "b", TileColours> = {
  a: CREAM,
  b: { top: "#4f5cc4", bottom: "#3c47a3", edge: "#262e75", ink: "#ffffff" },
};
/** The page's own font has no tone marks, and its Q reads as an O. */
const FONT = "system-ui, sans-serif";
const MEASURED_AT = 100;
/** In CSS pixels. */
const MIN_READABLE_SIZE = 13;
/** Font sizes, as shares of the face's shorter side. A sign or two can be larger than a word. */
const [MAX_WORD_SIZE, MAX_SIGN_SIZE] = [0.4, 0.56];
/** The share of a face's height that text has under a picture. */
const CAPTION = 0.34;
/** A picture that is slower than this is left out, as a race may be on. */
const PICTURE_TIMEOUT = 8000;

type Context = CanvasRenderingContext2D;

export async function loadDeckArt(hand: Hand): Promise<LinkArt> {
  prepareVoices();
  const ids = new Set(hand.pairs.flatMap((pair) => SIDES.flatMap((side) => pair[side].picture ?? [])));
  const pictures = new Map(await Promise.all([...ids].map(async (id) => [id, await loadPicture(id)] as const)));

  return {
    isText: true,
    coloursOf: (face) => SIDE_COLOURS[sideOfFace(hand, face).side],
    nameOf(face) {
      const { pair, side } = sideOfFace(hand, face);
      return nameOfSide(pair[side]);
    },
    paint(context, face, box, pixelRatio) {
      const { pair, side } = sideOfFace(hand, face);
      const picture = pictures.get(pair[side].picture ?? "");
      const text = pair[side].text ?? (picture ? "" : t("decks.noPicture"));
      const captionHeight = picture ? (text ? CAPTION * box.height : 0) : box.height;
      if (picture) drawFitted(context, picture, { ...box, height: box.height - captionHeight }, "contain");
      if (!text) return;

      context.translate(0, box.height - captionHeight);
      // Chinese and Japanese draw some of the same characters differently.
      Object.assign(context, { lang: languageOf(hand, side, text) ?? language.value });
      const largest = (text.length > 2 ? MAX_WORD_SIZE : MAX_SIGN_SIZE) * Math.min(box.width, box.height);
      paintText(context, text, { ...box, height: captionHeight }, largest, pixelRatio);
    },
  };
}

/** An upload can be deleted while its deck or its replay lives on. */
async function loadPicture(id: string): Promise<HTMLImageElement | void> {
  const animal = animalIn(id);
  if (animal) return loadFace("animals", animal);

  const tooSlow = new Promise<void>((resolve) => setTimeout(resolve, PICTURE_TIMEOUT));
  return Promise.race([loadImage(api().urlOf("GET pictures/:id", { id })).catch(console.warn), tooSlow]);
}

function paintText(context: Context, text: string, box: Size, largest: number, pixelRatio: number): void {
  const fontAt = (size: number): string => `500 ${size}px ${FONT}`;
  Object.assign(context, {
    font: fontAt(MEASURED_AT),
    textAlign: "center",
    textBaseline: "middle",
    direction: isRightToLeft(text) ? "rtl" : "ltr",
  });
  const measure = (line: string): number => context.measureText(line).width / MEASURED_AT;
  // A spectator's board can be far smaller than a racer's, and then whole words say more than large ones.
  const readable = Math.min(MIN_READABLE_SIZE * pixelRatio, largest / 1.8);
  const { lines, size } = fitText(text, box, { largest, readable }, measure);

  context.font = fontAt(size);
  const top = (box.height - (lines.length - 1) * size * LINE_HEIGHT) / 2;
  for (const [index, line] of lines.entries())
    context.fillText(line, box.width / 2, top + index * size * LINE_HEIGHT, box.width);
}
