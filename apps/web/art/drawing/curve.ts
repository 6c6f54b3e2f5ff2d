import { line, repeat, type Svg } from "./svg.ts";

/** A quadratic curve: where it starts, the point that it bends towards, and where it ends. */
export type Curve = readonly [x: number, y: number, bendX: number, bendY: number, endX: number, endY: number];

export interface CurvePoint {
  readonly x: number;
  readonly y: number;
  /** The curve's heading, in degrees clockwise from rightwards. */
  readonly rotation: number;
  /** How far along the curve this is, from 0 to 1. */
  readonly share: number;
  readonly index: number;
}

export function stroke([x, y, ...rest]: Curve, colour: string, width: number): Svg {
  return line(`M${x} ${y}Q${rest.join(" ")}`, colour, width);
}

/** Draws something at `count` evenly spaced points of a curve. */
export function along([x, y, bendX, bendY, endX, endY]: Curve, count: number, draw: (point: CurvePoint) => Svg): Svg {
  return repeat(count, (index) => {
    const share = (index + 0.5) / count;
    const blend = (from: number, to: number): number => from + (to - from) * share;
    const [fromX, fromY, toX, toY] = [blend(x, bendX), blend(y, bendY), blend(bendX, endX), blend(bendY, endY)];
    const rotation = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
    return draw({ x: blend(fromX, toX), y: blend(fromY, toY), rotation, share, index });
  });
}
