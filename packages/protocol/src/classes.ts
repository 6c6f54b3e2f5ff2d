import { FORMAT_NAMES } from "@tilerace/engine";
import * as z from "zod/mini";
import { PairSchema } from "./deck-schemas.ts";
import { MAX_CLASS_NAME_LENGTH, MAX_PUPIL_NAME_LENGTH } from "./limits.ts";
import { doc, flag, instant } from "./schema-parts.ts";
import { textLine } from "./text-schemas.ts";
import { isVisible } from "./text.ts";
import { HomeworkMark, TournamentPhase } from "./tournaments.ts";

export const ClassName = textLine(MAX_CLASS_NAME_LENGTH, isVisible);
export const PupilName = textLine(MAX_PUPIL_NAME_LENGTH, isVisible);

const named = z.object({ id: z.string(), name: z.string() });

export const ClassSummary = z.extend(named, { pupils: z.int() });
export type ClassSummary = z.infer<typeof ClassSummary>;

export const Pupil = z.extend(named, {
  code: doc("The code on their card", z.string()),
  link: doc("The address on their card. Opening it signs a browser in as the pupil.", z.string()),
  signedInAt: doc("When this card was last used", z.optional(instant)),
});
export type Pupil = z.infer<typeof Pupil>;

/** A lesson or homework that was set for a class. */
export const Assignment = z.object({
  id: doc("Its id under `contests/`", z.string()),
  code: doc("Its code under `tournaments/`", z.string()),
  format: doc("`challenge` is homework, and the others are live lessons.", z.enum(FORMAT_NAMES)),
  title: z.string(),
  deck: z.optional(named),
  phase: doc("Homework is `over` once `deadline` has passed.", TournamentPhase),
  boards: z.int(),
  createdAt: instant,
  deadline: z.optional(instant),
});
export type Assignment = z.infer<typeof Assignment>;

export const ClassView = z.extend(named, {
  timeZone: doc("Its weeks begin on Mondays in this zone.", z.string()),
  pupils: doc("In the order in which they were added", z.array(Pupil)),
  teachers: z.array(z.extend(named, { isMe: flag })),
  assignments: doc(
    "Newest first. Homework counts the pupils who were set it: `done`, `partDone` and `notStarted`.",
    z.array(
      z.extend(Assignment, {
        done: z.optional(z.int()),
        partDone: z.optional(z.int()),
        notStarted: z.optional(z.int()),
      }),
    ),
  ),
});
export type ClassView = z.infer<typeof ClassView>;

/** What a pupil did in a stretch of time. */
export const Tally = z.object({
  boards: doc("Boards on a deck that they played, in lessons, homework and practice", z.int()),
  correct: doc("Right answers, without those that were forced", z.int()),
  mistakes: z.int(),
  homeworkSet: doc("How much homework had its deadline then", z.int()),
  homeworkDone: z.int(),
});
export type Tally = z.infer<typeof Tally>;

const weeks = doc("The Monday of each week, oldest first", z.array(z.iso.date()));
const progress = { weeks: doc("One for each of the class's `weeks`", z.array(Tally)), total: Tally };

export const ClassProgress = z.object({ weeks, pupils: z.array(z.extend(named, progress)) });
export type ClassProgress = z.infer<typeof ClassProgress>;

export const ConfusedPair = z.object({
  deck: named,
  pair: PairSchema,
  correct: z.int(),
  mistakes: z.int(),
  pupils: doc("How many pupils got it wrong", z.int()),
  mixUps: doc("What it was confused with, most often first", z.array(z.object({ pair: PairSchema, count: z.int() }))),
});
export type ConfusedPair = z.infer<typeof ConfusedPair>;

/** How well a player knows a deck. */
export const DeckKnowledge = z.extend(named, {
  pairs: z.int(),
  seen: doc("The pairs that they have answered", z.int()),
  due: doc("Those of them that need a review now", z.int()),
});
export type DeckKnowledge = z.infer<typeof DeckKnowledge>;

/** What a pupil sees on signing in. */
export const PupilHome = z.extend(named, {
  class: named,
  assignments: doc(
    "Newest first. Homework has the pupil's own `mark`, and their own `deadline` if that is later.",
    z.array(z.extend(Assignment, { mark: z.optional(HomeworkMark) })),
  ),
});
export type PupilHome = z.infer<typeof PupilHome>;

export const PupilDecks = z.object({
  decks: doc(
    "Those that they have played, or that their class was set, with the most due first",
    z.array(DeckKnowledge),
  ),
});
export type PupilDecks = z.infer<typeof PupilDecks>;

/** What their teachers see of a pupil. */
export const PupilReport = z.extend(PupilHome, {
  ...PupilDecks.shape,
  weeks: z.array(z.extend(Tally, { monday: z.iso.date() })),
  total: Tally,
  missed: z.array(ConfusedPair),
});
export type PupilReport = z.infer<typeof PupilReport>;
