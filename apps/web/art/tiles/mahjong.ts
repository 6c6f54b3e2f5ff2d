import { emoji } from "../drawing/emoji.ts";
import { circle, line, place, type Svg } from "../drawing/svg.ts";

// Characters are drawn stroke by stroke, so that the build needs no Chinese font.

const [INK, RED, GREEN, BLUE] = ["#1d2540", "#cf2a27", "#14803c", "#1b56a8"];

/** Each keeps to the top half of the tile. */
const NUMERALS = [
  "M20 28H80",
  "M30 14H70M18 40H82",
  "M26 8H74M32 26H68M18 44H82",
  "M20 44V9H80V44M20 41H80M41 9Q41 26 31 31M58 9V28H70",
  "M25 7H75M46 7L38 45M26 25H66V45M16 45H84",
  "M47 5L52 11M18 20H82M39 31L25 45M61 31L75 45",
  "M18 25L82 17M43 5V37Q43 44 52 44H76",
  "M40 12Q37 34 18 44M58 8Q63 34 84 44",
  "M44 5Q44 34 18 45M20 18H62V38Q62 44 70 44H84V36",
];
const TEN_THOUSAND = "M20 61H80M45 61Q43 84 24 94M43 75H70Q70 94 62 94H55";

const HONOURS: Record<string, [strokes: string, colour: string]> = {
  east: ["M14 19H86M24 34H76V62H24ZM24 48H76M50 6V94M47 64Q34 80 10 88M53 64Q66 80 90 88", INK],
  south: ["M14 19H86M50 6V35M17 93V36H83V86Q83 93 73 93M38 47L42 55M62 47L58 55M32 60H68M31 75H69M50 60V92", INK],
  west: ["M9 14H91M17 90V38H83V90M17 86H83M40 14V46Q40 62 28 68M60 14V58Q60 65 72 65", INK],
  north: ["M37 10V90M11 38H37M8 76L37 64M62 10V80Q62 88 72 88H91V76M88 30L62 48", INK],
  red: ["M15 66V28H85V66M15 62H85M50 6V94", RED],
  green: ["M27 12L18 34H89M50 6Q44 62 10 86M40 52H75Q66 82 34 93M44 58Q58 84 90 93M68 10L77 20", GREEN],
  white: ["M20 9H80V91H20ZM20 24L35 9M80 76L65 91", BLUE],
};

/** Where a suit's marks go, for each number from 2: x and y, with a star for a red one. */
const DOTS = [
  "50,26 50,74",
  "21,21 50,50* 79,79",
  "27,27 73,27 27,73 73,73",
  "20,20 80,20 50,50* 20,80 80,80",
  "32,16 68,16 32,53* 68,53* 32,84* 68,84*",
  "18,13 50,23 82,33 33,60* 67,60* 33,87* 67,87*",
  "34,13 66,13 34,38 66,38 34,62 66,62 34,87 66,87",
  "17,17 50,17 83,17 17,50* 50,50* 83,50* 17,83 50,83 83,83",
];
const DOT_RADII = [22, 19, 20, 18, 15, 12.5, 12, 15];
const STICKS = [
  "50,26 50,74",
  "50,26 26,74 74,74",
  "30,26 70,26 30,74 70,74",
  "18,26 82,26 50,50* 18,74 82,74",
  "20,26 50,26 80,26 20,74 50,74 80,74",
  "50,17* 20,50 50,50 80,50 20,83 50,83 80,83",
  "12,26 38,26/ 62,26\\ 88,26 12,74 38,74\\ 62,74/ 88,74",
  "20,17 50,17* 80,17 20,50 50,50* 80,50 20,83 50,83* 80,83",
];

function marks(layout: string, baseColour: string, draw: (colour: string) => Svg): Svg {
  return layout.split(" ").map((mark) => {
    const [x, y] = mark.split(",").map((part) => Number.parseInt(part));
    const rotation = mark.endsWith("/") ? 28 : mark.endsWith("\\") ? -28 : 0;
    return place(x!, y!, { rotation }, draw(mark.endsWith("*") ? RED : baseColour));
  });
}

function dot(radius: number, colour: string): Svg {
  return [circle(0, 0, radius, colour), circle(0, 0, radius * 0.55, "#fffdf4"), circle(0, 0, radius * 0.33, colour)];
}

function stick(half: number, colour: string): Svg {
  return [line(`M0 ${-half}V${half}`, colour, 10), line(`M-5 ${-half}h10M-5 0h10M-5 ${half}h10`, colour, 6)];
}

export function drawMahjong(suit: string, name: string): Svg {
  if (suit === "honour") return line(...HONOURS[name]!, 8);
  const count = Number(name);
  if (suit === "characters") return [line(NUMERALS[count - 1]!, INK, 7.5), line(TEN_THOUSAND, RED, 7)];
  if (suit === "dots") {
    if (count === 1) return place(50, 50, {}, dot(45, GREEN), dot(19, RED));
    return marks(DOTS[count - 2]!, BLUE, (colour) => dot(DOT_RADII[count - 2]!, colour));
  }
  // The one of bamboo is a bird.
  if (count === 1) return emoji("🦚", 50, 50, 100);
  return marks(STICKS[count - 2]!, GREEN, (colour) => stick(count === 7 || count === 9 ? 11 : 17, colour));
}
