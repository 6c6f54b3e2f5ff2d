import { line, path, place, rect, type Svg } from "../drawing/svg.ts";

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

const OUTLINES: Record<string, string> = {
  circle: disc(50, 50, 40),
  square: "M15 15H85V85H15Z",
  triangle: "M50 10L93 86H7Z",
  diamond: "M50 6L80 50L50 94L20 50Z",
  star: "M50 7L61 37L93 38L68 58L77 90L50 71L23 90L32 58L7 38L39 37Z",
  heart: "M50 90C-20 44 18 -8 50 28C82 -8 120 44 50 90Z",
  plus: "M38 8H62V38H92V62H62V92H38V62H8V38H38Z",
  moon: "M68 10A42 42 0 1 0 68 90A50 50 0 0 1 68 10Z",
  bolt: "M64 6L18 56H44L34 94L82 40H55Z",
  arrow: "M7 38H52V14L93 50L52 86V62H7Z",
  drop: "M50 6C56 30 76 46 76 66A26 26 0 0 1 24 66C24 46 44 30 50 6Z",
  hourglass: "M16 10H84L56 50L84 90H16L44 50Z",
  crown: "M14 82L7 22L32 48L50 16L68 48L93 22L86 82Z",
  flag: "M18 7L90 33L32 58V93H18Z",
  stairs: "M9 89V63H36V37H63V11H90V89Z",
  arch: "M11 89V50A39 39 0 0 1 89 50V89H66V52A16 16 0 0 0 34 52V89Z",
  bars: "M9 19H91V39H9ZM9 61H91V81H9Z",
  dots: disc(50, 25, 17) + disc(24, 73, 17) + disc(76, 73, 17),
  tick: "M6 56L21 41L38 58L79 15L94 30L38 88Z",
  fish: "M6 50Q38 8 70 42L93 24V76L70 58Q38 92 6 50Z",
};

/** Blue, yellow and black stay apart in every common kind of colour blindness, and with no colour at all. */
export function drawSymbol(shade: string, name: string): Svg {
  const outline = OUTLINES[name]!;
  const shape = (fill: string, edge: string, width: number): Svg => [path(outline, fill), line(outline, edge, width)];
  if (shade === "dark") return shape("#0b5cad", "#0b5cad", 5);
  if (shade === "light") return shape("#ffe45c", "#3b2a00", 6);
  return [rect(0, 0, 100, 100, "#16181d", 16), place(12, 12, { scale: 0.76 }, shape("#fff", "#fff", 4))];
}
