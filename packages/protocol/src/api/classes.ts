import * as z from "zod/mini";
import {
  ClassName,
  ClassProgress,
  ClassSummary,
  ClassView,
  ConfusedPair,
  Pupil,
  PupilDecks,
  PupilHome,
  PupilName,
  PupilReport,
} from "../classes.ts";
import { MAX_CLASS_BODY_BYTES } from "../limits.ts";
import { classId, doc } from "../schema-parts.ts";
import { Empty, route, SPREADSHEET } from "./route.ts";

const Pupils = z.strictObject({ pupils: z.array(PupilName) });
const ClassRequest = z.strictObject({
  name: ClassName,
  pupils: z.optional(z.array(PupilName)),
  timeZone: doc("Such as `Europe/Madrid`. The default is the server's.", z.optional(z.string())),
});
const PupilChange = z.partial(z.strictObject({ name: PupilName, class: classId }));

const refusalByField = { name: "bad-class-name", pupils: "bad-pupil-name" } as const;
/** Nobody else learns even that a class or a pupil exists. */
const CLASS_TEACHERS = { access: "token", ownerOnly: "no-such-class", refusalByField } as const;
const PUPIL_TEACHERS = {
  access: "token",
  ownerOnly: "no-such-pupil",
  refusalByField: { name: "bad-pupil-name" },
} as const;

export const CLASS_ROUTES = {
  "POST classes": route(
    {
      access: "player",
      scope: "uploads",
      notForPupils: true,
      body: ClassRequest,
      refusalByField,
      maxBodyBytes: MAX_CLASS_BODY_BYTES,
      status: 201,
      reply: ClassView,
    },
    "Makes a class with the caller as its teacher, and a player with a card for each pupil.",
  ),
  "GET classes": route(
    { access: "optional-token", reply: z.object({ classes: z.array(ClassSummary) }) },
    "The classes that the caller teaches.",
  ),
  "GET classes/:id": route(
    { ...CLASS_TEACHERS, reply: ClassView },
    "A class with its pupils' cards, its teachers, and its lessons and homework.",
  ),
  "PUT classes/:id": route(
    { ...CLASS_TEACHERS, body: z.strictObject({ name: ClassName }), reply: Empty },
    "Renames a class.",
  ),
  "DELETE classes/:id": route(
    { ...CLASS_TEACHERS, reply: Empty },
    "Deletes a class, with its pupils, their answers, and its lessons and homework.",
  ),
  "POST classes/:id/pupils": route(
    { ...CLASS_TEACHERS, body: Pupils, maxBodyBytes: MAX_CLASS_BODY_BYTES, status: 201, reply: ClassView },
    "Adds pupils.",
  ),
  "POST classes/:id/invitation": route(
    { ...CLASS_TEACHERS, status: 201, reply: z.object({ link: z.string(), key: z.string() }) },
    "Makes a link for another teacher, in place of the last one. It works once, within a week.",
  ),
  "POST classes/:id/teachers": route(
    { access: "player", notForPupils: true, body: z.strictObject({ key: z.string() }), reply: ClassView },
    "Makes the caller a teacher of the class. `key` is the invitation's.",
  ),
  "DELETE classes/:id/teachers/:player": route(
    { ...CLASS_TEACHERS, reply: Empty },
    "Takes a teacher off the class, unless they are its last.",
  ),
  "PUT pupils/:id": route(
    { ...PUPIL_TEACHERS, body: PupilChange, reply: Empty },
    "Renames a pupil, or moves them with their card and their answers to another of the caller's classes.",
  ),
  "DELETE pupils/:id": route({ ...PUPIL_TEACHERS, reply: Empty }, "Deletes a pupil, with all their data."),
  "POST pupils/:id/card": route(
    { ...PUPIL_TEACHERS, status: 201, reply: Pupil },
    "Replaces a pupil's card. The old one stops working, and the pupil is signed out everywhere.",
  ),
};

export const PROGRESS_ROUTES = {
  "GET classes/:id/progress": route(
    { ...CLASS_TEACHERS, reply: ClassProgress },
    "What each pupil did in each week. Past weeks with no work and no deadline are left out.",
  ),
  "GET classes/:id/progress.:format": route(
    { ...CLASS_TEACHERS, reply: SPREADSHEET },
    "The same, with a header and a row for each pupil.",
  ),
  "GET classes/:id/missed": route(
    { ...CLASS_TEACHERS, reply: z.object({ missed: z.array(ConfusedPair) }) },
    "The 20 pairs that the class missed most in its last four weeks of work, and what they were confused with.",
  ),
  "GET pupils/:id": route({ ...PUPIL_TEACHERS, reply: PupilReport }, "A pupil's work, for their teachers."),
  "GET me/class": route(
    { access: "token", reply: PupilHome },
    "For a pupil: their lessons and homework. Their page polls it.",
  ),
  "GET me/class/decks": route({ access: "token", reply: PupilDecks }, "For a pupil: what they need to practise."),
};
