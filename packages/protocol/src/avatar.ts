import { FACE_COUNT } from "@tilerace/engine";
import * as z from "zod/mini";

/** One of the faces of Link's animal set. */
export const Avatar = z.int().check(z.gte(1), z.lte(FACE_COUNT));
