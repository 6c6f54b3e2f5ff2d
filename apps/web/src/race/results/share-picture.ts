import { seeded } from "@tilerace/engine";
import { loadImage, newCanvas } from "../../games/canvas.ts";
import { CREAM, GOLD, racerColour } from "../../ui/colours.ts";
import { emojiUrl } from "../../ui/emoji.tsx";
import { portraitOf } from "../portrait.tsx";
import { stepsOf, type Medallist, type Step } from "./medallists.ts";
import { animalUrl } from "../../ui/avatar.tsx";

const SIDE = 1080;
const MAX_STEP_WIDTH = 300;
const PORTRAIT = 200;
const FLOOR = 900;
/** By place. */
const STEP_HEIGHTS = [280, 210, 160];
const STEP_GAP = 16;
const NAME_LINE = 38;
const [INK, QUIET] = ["#1d2b25", "#b5d2c6"];

export interface Poster {
  title: string;
  subtitle: string;
  medallists: Medallist[];
}

/** Draws the podium as a square picture, the shape that suits chat apps. */
export async function drawPoster({ title, subtitle, medallists }: Poster, footer: string): Promise<File> {
  const context = newCanvas(SIDE, SIDE);
  paintBackground(context);
  write(context, title, SIDE / 2, 130, 88, GOLD);
  write(context, subtitle, SIDE / 2, 215, 40, QUIET);
  // The second stands to the left of the first.
  const steps = stepsOf(medallists);
  const fromLeft = [...steps.slice(0, 2).toReversed(), ...steps.slice(2)];
  const width = Math.min(MAX_STEP_WIDTH, (SIDE - 80) / steps.length - STEP_GAP);
  for (const [index, step] of fromLeft.entries()) {
    const x = SIDE / 2 + (index - (steps.length - 1) / 2) * (width + STEP_GAP);
    await paintStep(context, step, { x, width }, medallists.length > 1);
  }
  write(context, footer, SIDE / 2, 990, 44, CREAM);

  const picture = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  return new File([picture!], "tilerace.png", { type: "image/png" });
}

function paintBackground(context: CanvasRenderingContext2D): void {
  const light = context.createRadialGradient(SIDE / 2, SIDE / 2, 0, SIDE / 2, SIDE / 2, SIDE * 0.7);
  light.addColorStop(0, "#27705d");
  light.addColorStop(1, "#0f332b");
  context.fillStyle = light;
  context.fillRect(0, 0, SIDE, SIDE);
  const random = seeded("confetti");
  for (let piece = 0; piece < 48; piece++) {
    context.translate(random() * SIDE, 270 + piece * 11);
    context.rotate(piece);
    context.fillStyle = `${racerColour(piece % 8)}55`;
    context.fillRect(0, 0, 22, 12);
    context.resetTransform();
  }
}

async function paintStep(
  context: CanvasRenderingContext2D,
  { place, names, figure, colour, racers }: Step,
  { x, width }: { x: number; width: number },
  isContested: boolean,
): Promise<void> {
  const top = FLOOR - STEP_HEIGHTS[place - 1]!;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x - width / 2, top, width, FLOOR - top, 28);
  context.fill();
  if (isContested) write(context, String(place), x, top + 56, 76, INK);
  write(context, figure, x, top + 118, isContested ? 42 : 72, INK, width - 24);
  const size = names.length > 1 ? NAME_LINE - 4 : 46;
  for (const [line, name] of names.toReversed().entries())
    write(context, name, x, top - 38 - line * NAME_LINE, size, CREAM, width);
  if (names.length > 1 || !racers[0]) return;

  const portrait = portraitOf(racers[0]);
  const box = [x - PORTRAIT / 2, top - 76 - PORTRAIT, PORTRAIT, PORTRAIT] as const;
  const address = typeof portrait === "string" ? emojiUrl(portrait) : animalUrl(portrait);
  context.drawImage(await loadImage(address), ...box);
}

function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  width = SIDE - 80,
): void {
  const font = `600 ${size}px ${getComputedStyle(document.documentElement).fontFamily}`;
  Object.assign(context, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  context.fillText(text, x, y, width);
}
