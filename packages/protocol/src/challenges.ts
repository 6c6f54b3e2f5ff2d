import { CLASSIC_RULES, PUZZLES, type Rules } from "@tilerace/engine";
import * as z from "zod/mini";
import { PlayerTag } from "./records.ts";
import { doc, millis } from "./schema-parts.ts";
import { classicSettings, SettingsChange, type RoomSettings } from "./settings.ts";

export const Challenge = z.object({
  id: z.string(),
  challenger: PlayerTag,
  rival: doc("Absent for a link that nobody has taken up", z.optional(PlayerTag)),
  settings: doc("As `POST rooms` takes them", SettingsChange),
  rated: z.boolean(),
  status: z.enum(["pending", "accepted", "declined"]),
  code: doc("The room, once it is accepted", z.optional(z.string())),
  expiresIn: doc("How much longer it is listed. A pending one has then run out.", millis),
});
export type Challenge = z.infer<typeof Challenge>;

export const Challenges = z.object({
  incoming: doc("Newest first", z.array(Challenge)),
  outgoing: doc("Newest first", z.array(Challenge)),
});
export type Challenges = z.infer<typeof Challenges>;

/** A rating is for a game's classic race. The board's looks may differ, and it may be a series. */
export function canBeRated({ game, board, rules, seed, timeLimit, party }: RoomSettings): boolean {
  const { width, height } = classicSettings(game).board;
  const puzzle = PUZZLES[game];
  const isClassicBoard = board.width === width && board.height === height && puzzle.isStandard(board);
  const hasClassicRules = Object.entries(CLASSIC_RULES).every(([name, value]) => rules[name as keyof Rules] === value);
  return isClassicBoard && puzzle.uploadsIn(board).length === 0 && hasClassicRules && !seed && !timeLimit && !party;
}
