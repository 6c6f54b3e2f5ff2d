import { idOf, type Paint } from "./paint.ts";

/** SVG markup, or a list of it from back to front. */
export type Svg = string | readonly Svg[];

export interface Pose {
  readonly scale?: number;
  /** Degrees, clockwise. */
  readonly rotation?: number;
  /** Swaps left and right. */
  readonly flip?: boolean;
}

export function markup(svg: Svg): string {
  return typeof svg === "string" ? svg : svg.map(markup).join("");
}

function filled(shape: string, paint: Paint): Svg {
  if (typeof paint === "string") return `<${shape} fill="${paint}"/>`;
  return `${paint.definition}<${shape} fill="url(#${paint.id})"/>`;
}

export function path(outline: string, paint: Paint): Svg {
  return filled(`path d="${outline}"`, paint);
}

export function rect(x: number, y: number, width: number, height: number, paint: Paint, radius = 0): Svg {
  return filled(`rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"`, paint);
}

export function ellipse(x: number, y: number, radiusX: number, radiusY: number, paint: Paint): Svg {
  return filled(`ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}"`, paint);
}

export function circle(x: number, y: number, radius: number, paint: Paint): Svg {
  return ellipse(x, y, radius, radius, paint);
}

export function line(outline: string, colour: string, width: number, dashes = "none"): Svg {
  const style = `stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"`;
  return `<path d="${outline}" ${style} fill="none" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function group(attributes: string, parts: Svg): Svg {
  return [`<g ${attributes}>`, parts, "</g>"];
}

/** Moves parts drawn round the origin to a point. */
export function place(x: number, y: number, { scale = 1, rotation = 0, flip = false }: Pose, ...parts: Svg[]): Svg {
  return group(`transform="translate(${x} ${y}) rotate(${rotation}) scale(${flip ? -scale : scale} ${scale})"`, parts);
}

/** Mirrors parts in water below `waterline`, squashed as they look from the bank. */
export function reflected(waterline: number, ...parts: Svg[]): Svg {
  return group(`transform="translate(0 ${waterline}) scale(1 -0.55) translate(0 ${-waterline})"`, parts);
}

export function faded(opacity: number, ...parts: Svg[]): Svg {
  return group(`opacity="${opacity}"`, parts);
}

export function clipped(outline: string, ...parts: Svg[]): Svg {
  const id = idOf(outline);
  return [`<clipPath id="${id}"><path d="${outline}"/></clipPath>`, group(`clip-path="url(#${id})"`, parts)];
}

export function repeat(count: number, draw: (index: number) => Svg): Svg {
  return Array.from({ length: count }, (_, index) => draw(index));
}
