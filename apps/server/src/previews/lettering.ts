// A server may have no fonts, so a picture's few words are strokes. Each sign fits 4 × 6 units.

const RING = "M0 2a2 2 0 0 1 4 0v2a2 2 0 0 1-4 0z";
const BOWL = "M0 6V0h2.2a1.7 1.7 0 0 1 0 3.4H0";

const SIGNS: Record<string, string> = {
  0: RING,
  1: "M.8 1.2 2.4 0v6",
  2: "M.2 1.500C.6-.6 3.8-.4 3.8 1.7 3.8 3 1.6 4.3.2 6H4",
  3: "M.3 0h3.400L1.7 2.400C4.7 2.2 4.5 6 2 6 1.2 6 .5 5.7.1 5",
  4: "M3 6V0L0 4.300h4",
  5: "M3.6 0H.7L.4 2.600C4.7 1.2 4.9 6 1.9 6 1.2 6 .5 5.7.1 5.1",
  6: "M2.7 0 .4 3.200M.1 4.100a1.9 1.9 0 1 0 3.8 0 1.9 1.9 0 1 0-3.8 0",
  7: "M.1 0h3.800L1.4 6",
  8: "M2 2.600a1.4 1.3 0 1 1 .01 0M2 2.600a1.85 1.7 0 1 0 .01 0",
  9: "M1.3 6 3.6 2.800M.1 1.900a1.9 1.9 0 1 0 3.8 0 1.9 1.9 0 1 0-3.8 0",
  A: "M0 6 2 0l2 6M.7 4.200h2.6",
  B: "M0 2.800h2a1.4 1.4 0 0 0 0-2.800H0v6h2.300a1.6 1.6 0 0 0 0-3.2",
  C: "M3.8 1A2 2 0 0 0 0 2v2a2 2 0 0 0 3.8 1",
  D: "M0 0h1.500A2.5 2.5 0 0 1 4 2.500v1A2.5 2.5 0 0 1 1.5 6H0z",
  E: "M3.7 0H.2v6h3.500M.2 3h2.8",
  F: "M3.7 0H.2v6M.2 3h2.8",
  G: "M3.8 1A2 2 0 0 0 0 2v2a2 2 0 0 0 4 0v-.8H2.3",
  H: "M0 0v6M4 0v6M0 3h4",
  I: "M.5 0v6",
  J: "M3.6 0v4.200a1.8 1.8 0 0 1-3.6 0",
  K: "M.2 0v6M3.7 0 .2 3.700M1.5 2.5 3.9 6",
  L: "M.3 0v6h3.4",
  M: "M0 6V0l2 3.500L4 0v6",
  N: "M0 6V0l4 6V0",
  O: RING,
  P: BOWL,
  Q: `${RING}M2.4 4.4 4 6.2`,
  R: `${BOWL}M2 3.4 3.9 6`,
  S: "M3.7.9C2.9-.5.3-.2.3 1.5.3 3.4 3.8 2.5 3.8 4.5 3.8 6.3.9 6.5.1 5",
  T: "M0 0h4M2 0v6",
  U: "M0 0v4a2 2 0 0 0 4 0V0",
  V: "M0 0l2 6 2-6",
  W: "M0 0l.8 6L2 2.5 3.2 6 4 0",
  X: "M0 0l4 6M4 0 0 6",
  Y: "M0 0l2 3.200L4 0M2 3.200V6",
  Z: "M0 0h4L0 6h4",
  ":": "M.5 2v.01M.5 5v.01",
  ".": "M.5 6v.01",
  "–": "M.5 3h3",
  "+": "M.3 3h3.400M2 1.300v3.4",
  "×": "M.7 1.900l2.6 2.600M3.3 1.9.7 4.5",
};

const [HEIGHT, WIDE, NARROW, SPACING] = [6, 4, 1, 1.9];

export interface TextStyle {
  /** The height of a capital. */
  size: number;
  colour: string;
  /** How much of its width lies before `x`: 0 starts there, and 1 ends there. */
  anchor?: number;
}

/** One line as SVG, in capitals, with its middle at the height `y`. An unknown sign is a space. */
export function lettering(text: string, x: number, y: number, { size, colour, anchor = 0.5 }: TextStyle): string {
  let width = 0;
  const paths = Array.from(text.toUpperCase(), (sign) => {
    const path = `<path transform="translate(${width})" d="${SIGNS[sign] ?? ""}"/>`;
    width += ("I:. ".includes(sign) ? NARROW : WIDE) + SPACING;
    return path;
  });
  const scale = size / HEIGHT;
  const place = `translate(${x - anchor * (width - SPACING) * scale} ${y - size / 2}) scale(${scale})`;
  const pen = `fill="none" stroke="${colour}" stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round"`;
  return `<g transform="${place}" ${pen}>${paths.join("")}</g>`;
}
