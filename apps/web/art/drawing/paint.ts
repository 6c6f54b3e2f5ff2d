import { hash } from "node:crypto";

/** A colour as `#rrggbb` or `#rrggbbaa`, or a gradient that spans the shape it fills. */
export type Paint = string | Gradient;

interface Gradient {
  readonly id: string;
  readonly definition: string;
}

/** An id from a hash of the content. A definition can then be repeated beside each use, with no central list. */
export function idOf(content: string): string {
  return `d${hash("sha1", content).slice(0, 10)}`;
}

function gradient(element: string, geometry: string, colours: string[]): Gradient {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  const body = `${geometry}>${stops.join("")}`;
  const id = idOf(body);
  return { id, definition: `<${element} id="${id}" ${body}</${element}>` };
}

export const vertical = (...colours: string[]): Paint => gradient("linearGradient", 'x2="0" y2="1"', colours);
export const horizontal = (...colours: string[]): Paint => gradient("linearGradient", 'x2="1" y2="0"', colours);
export const diagonal = (...colours: string[]): Paint => gradient("linearGradient", 'x2="1" y2="1"', colours);
export const radial = (...colours: string[]): Paint => gradient("radialGradient", 'r="0.5"', colours);

/** Shades a round thing as the emoji are shaded, from a highlight at its upper left. */
export const spherical = (...colours: string[]): Paint =>
  gradient("radialGradient", 'cx=".35" cy=".25" r=".85"', colours);

/** The `#rrggbb` colour that lies a share of the way from one to another. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const value = parseInt(from.slice(at, at + 2), 16) * (1 - share) + parseInt(to.slice(at, at + 2), 16) * share;
    return Math.round(value).toString(16).padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

// Warm light and violet shade keep colours vivid, where white and black would grey them.
export const lighter = (colour: string, share = 0.3): string => mix(colour, "#fffbd8", share);
export const darker = (colour: string, share = 0.3): string => mix(colour, "#1c1250", share);
