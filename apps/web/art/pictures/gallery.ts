import type { Sharp } from "sharp";
import { rngFrom } from "../drawing/rng.ts";
import { render } from "../drawing/render.ts";
import { farm } from "./farm.ts";
import { jungle } from "./jungle.ts";
import { SIDE } from "./picture.ts";
import { reef } from "./reef.ts";
import { space } from "./space.ts";
import { town } from "./town.ts";
import { winter } from "./winter.ts";

const PICTURES = { reef, jungle, farm, space, winter, town };

type PictureName = keyof typeof PICTURES;

export const PICTURE_NAMES = Object.keys(PICTURES) as PictureName[];

export function drawPicture(name: PictureName): Promise<Sharp> {
  return render(PICTURES[name](rngFrom(name)), SIDE);
}
