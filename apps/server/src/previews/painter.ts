// The subprocess that `pictures.ts` starts for each picture.
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import sharp from "sharp";
import { unpack } from "../records/packing.ts";
import { courseOf } from "./course.ts";
import { drawMatch, drawReplay, drawRoom } from "./drawing.ts";
import type { Subject } from "./subject.ts";

export interface Painting {
  subject: Subject;
  /** A replay's stored contents. */
  packed?: Uint8Array;
}

setPriority(constants.priority.PRIORITY_LOW);
sharp.cache(false);
sharp.concurrency(1);
const [job] = (await once(process, "message")) as [Painting];
const picture = sharp(Buffer.from(await svgOf(job)));
process.send!(await picture.removeAlpha().png().toBuffer());

async function svgOf({ subject, packed }: Painting): Promise<string> {
  if (subject.type === "room") return drawRoom(subject);
  if (subject.type === "match") return drawMatch(subject);
  const { setup, log } = await unpack(packed!);
  return drawReplay(subject, courseOf(setup, log, subject.racers.find(({ place }) => place === 1)?.time));
}
