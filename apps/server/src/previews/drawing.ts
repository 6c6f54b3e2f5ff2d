import { boardOf, PUZZLES, range, type Race } from "@tilerace/engine";
import { racerColour, teamColour } from "@tilerace/protocol";
import type { Course } from "./course.ts";
import { lettering } from "./lettering.ts";
import type { MatchSubject, ReplaySubject, RoomSubject } from "./subject.ts";
import { boardText, clockTime, PICTURE_SIZE } from "./wording.ts";

const { width: WIDTH, height: HEIGHT } = PICTURE_SIZE;
const [TABLE, SUNKEN, CREAM, GOLD, INK, RED] = ["#17493d", "#0a2720", "#fff8e7", "#ffd23f", "#1d2b25", "#d6321f"];
const [MARGIN, GAP] = [48, 24];
const INNER = WIDTH - 2 * MARGIN;
const MAX_BOARDS = 3;
const MAX_LINES = 8;
const MAX_FACES = 6;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function rect({ x, y, width, height }: Box, fill: string, radius = 20): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

function square(x: number, y: number, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

function frame(caption: string, parts: string[]): string {
  const heading = [
    lettering("Tilerace", MARGIN + 4, 58, { size: 32, colour: GOLD, anchor: 0 }),
    lettering(caption, WIDTH - MARGIN - 4, 58, { size: 32, colour: CREAM, anchor: 1 }),
  ];
  const all = [rect({ x: 0, y: 0, ...PICTURE_SIZE }, TABLE, 0), ...heading, ...parts];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${all.join("")}</svg>`;
}

/** A tile in a racer's colour, with a figure on it. */
function badge(figure: string, x: number, y: number, side: number, colour: string): string {
  const size = side * Math.min(0.5, 0.75 / figure.length);
  return rect(square(x, y, side), colour, side / 5) + lettering(figure, x, y, { size, colour: INK });
}

function face(x: number, y: number, side: number, colour: string): string {
  const pen = `fill="none" stroke="${INK}" stroke-width="7" stroke-linecap="round"`;
  const features = `<path d="M-17-16v8M17-16v8M-20 13q20 20 40 0" transform="translate(${x} ${y}) scale(${side / 100})" ${pen}/>`;
  return rect(square(x, y, side), colour, side / 5) + features;
}

export function drawRoom({ game, size, racers }: RoomSubject): string {
  const live = [
    rect({ x: WIDTH / 2 - 130, y: 130, width: 260, height: 88 }, RED, 44),
    lettering("Live", WIDTH / 2, 174, { size: 44, colour: CREAM }),
  ];
  const count = Math.min(racers, MAX_FACES);
  const [side, pitch] = count <= 2 ? [260, 560] : [156, 184];
  const faces = range(count).map((index) => {
    const x = WIDTH / 2 + (index - (count - 1) / 2) * pitch;
    const isOverflow = index === count - 1 && racers > count;
    return isOverflow ? badge(`+${racers - index}`, x, 400, side, CREAM) : face(x, 400, side, racerColour(index));
  });
  const between = { 0: game, 2: "vs" }[count] ?? "";
  return frame(boardText(game, size), [
    ...live,
    ...faces,
    lettering(between, WIDTH / 2, 400, { size: 84, colour: CREAM }),
  ]);
}

export function drawMatch({ isOver, sides, winners }: MatchSubject): string {
  return frame(isOver ? "Final score" : "Match", sides.length === 2 ? duelScore(sides, winners) : standings(sides));
}

function duelScore(sides: MatchSubject["sides"], winners: MatchSubject["winners"]): string[] {
  const scores = sides.map(({ colour, points }, index) =>
    badge(String(points), WIDTH / 2 + (index === 0 ? -280 : 280), 300, 330, colour),
  );
  const games = winners.map((colour = SUNKEN, index) =>
    rect(square(WIDTH / 2 + (index - (winners.length - 1) / 2) * 62, 545, 46), colour, 10),
  );
  return [...scores, lettering("–", WIDTH / 2, 300, { size: 130, colour: CREAM }), ...games];
}

function standings(sides: MatchSubject["sides"]): string[] {
  const most = Math.max(1, ...sides.map(({ points }) => points));
  const pitch = Math.min(140, 470 / sides.length);
  return sides.flatMap(({ colour, place, points }, index) => {
    const [y, side] = [355 + (index - (sides.length - 1) / 2) * pitch, pitch - 16];
    const track = { x: MARGIN + side + GAP, y: y - side / 4, width: INNER - side - GAP - 220, height: side / 2 };
    return [
      badge(String(place), MARGIN + side / 2, y, side, colour),
      rect(track, SUNKEN, 12),
      rect({ ...track, width: (track.width * points) / most }, colour, 12),
      lettering(String(points), WIDTH - MARGIN - 4, y, { size: 48, colour: CREAM, anchor: 1 }),
    ];
  });
}

export function drawReplay({ racers }: ReplaySubject, { lines, midway }: Course): string {
  const { game, rules, seats, board } = midway.setup;
  const colourOf = (seat: number): string =>
    rules.teams ? teamColour(seats[seat]!.team) : racerColour(racers[seat]!.colour);
  const ranked = range(racers.length).toSorted((a, b) => racers[a]!.place - racers[b]!.place);
  const isShared = midway.boards.length < racers.length;

  const shown = ranked.slice(0, isShared ? 1 : MAX_BOARDS);
  const width = (INNER + GAP) / shown.length - GAP;
  const boards = shown.flatMap((seat, index) => {
    const box = { x: MARGIN + index * (width + GAP), y: 106, width, height: 300 };
    const tiles = miniature(
      midway,
      seat,
      { ...box, x: box.x + 72, width: width - 72 },
      isShared ? CREAM : colourOf(seat),
    );
    return [rect(box, SUNKEN), tiles, badge(String(racers[seat]!.place), box.x + 44, box.y + 44, 56, colourOf(seat))];
  });

  const { time } = racers[ranked[0]!]!;
  const chart = { x: MARGIN, y: 430, width: time === undefined ? INNER : 660, height: 164 };
  const curves = ranked.slice(0, MAX_LINES).map((seat) => curve(lines[seat]!, chart, colourOf(seat)));
  const finish = time === undefined ? "" : clockTime(time);
  const style = { size: Math.min(84, 500 / finish.length), colour: colourOf(ranked[0]!) };
  return frame(boardText(game, board), [
    ...boards,
    rect(chart, SUNKEN),
    ...curves.toReversed(),
    lettering(finish, 942, 512, style),
  ]);
}

function miniature(race: Race, seat: number, box: Box, colour: string): string {
  const board = boardOf(race, seat);
  const { width, height } = board;
  const pitch = Math.min((box.width - 32) / width, (box.height - 32) / height);
  const [left, top] = [box.x + (box.width - (width - 1) * pitch) / 2, box.y + (box.height - (height - 1) * pitch) / 2];
  const cells = PUZZLES[race.setup.game].miniature(board).map((isFilled, cell) => {
    const [x, y] = [left + (cell % width) * pitch, top + Math.floor(cell / width) * pitch];
    return rect(square(x, y, 0.86 * pitch), isFilled ? colour : TABLE, pitch / 6);
  });
  return cells.join("");
}

function curve(progress: number[], { x, y, width, height }: Box, colour: string): string {
  const inset = 20;
  const points = progress.map((share, index) => [
    x + inset + ((width - 2 * inset) * index) / (progress.length - 1),
    y + height - inset - (height - 2 * inset) * share,
  ]);
  const pen = `fill="none" stroke="${colour}" stroke-width="7" stroke-linecap="round" stroke-linejoin="round"`;
  return `<polyline points="${points.join(" ")}" ${pen}/>`;
}
