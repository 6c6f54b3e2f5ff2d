import type { PupilDecks, PupilHome } from "@tilerace/protocol";
import { spreadsheetOf } from "../http/spreadsheet.ts";
import type { Call, Handlers } from "../http/handler.ts";
import { found } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { knowledgeOf } from "../learning/knowledge.ts";
import { requireOwnPupil, requireTeacher } from "./access.ts";
import { readMissedPairs } from "./missed.ts";
import { missedSheetOf, progressSheetOf } from "./progress-file.ts";
import { readProgress } from "./progress.ts";
import type { StoredPupil } from "./pupil-queries.ts";
import type { StoredClass } from "./queries.ts";

export function progressRoutes({ store, calendar, log }: Services): Handlers<"progress"> {
  async function ownClass({
    requester,
    params: { id },
    startTransfer,
  }: Call & { params: { id: string } }): Promise<StoredClass> {
    await requireTeacher(store, requester, id);
    await startTransfer();
    return found(await store.classes.readClass(id), "no-such-class");
  }

  async function homeOf({ id, name, class: classId }: StoredPupil): Promise<PupilHome> {
    const { name: className } = found(await store.classes.findClass(classId), "no-such-class");
    const assignments = await store.assignments.listPupilAssignments(classId, id, calendar.now());
    return { id, name, class: { id: classId, name: className }, assignments };
  }

  async function ownHome({ requester: { person } }: Call): Promise<PupilHome> {
    return homeOf(found(person.id === undefined ? undefined : await store.pupils.findPupil(person.id), "not-a-pupil"));
  }

  async function decksOf({ id, assignments }: PupilHome): Promise<PupilDecks> {
    const set = assignments.flatMap(({ deck }) => deck?.id ?? []);
    return { decks: await knowledgeOf(store, id, set, calendar.now()) };
  }

  const missedIn = ({ pupils }: Pick<StoredClass, "pupils">): ReturnType<typeof readMissedPairs> =>
    readMissedPairs(
      store,
      pupils.map(({ id }) => id),
    );

  return {
    "GET classes/:id/progress": async (call) => readProgress(store, await ownClass(call), calendar.now()),
    "GET classes/:id/progress.:format": async (call) => {
      const [stored, { format }] = [await ownClass(call), call.params];
      const sheets = [progressSheetOf(await readProgress(store, stored, calendar.now()))];
      if (format === "xlsx") sheets.push(missedSheetOf(await missedIn(stored)));
      return { name: stored.name, bytes: await spreadsheetOf(sheets, format, log) };
    },
    "GET classes/:id/missed": async (call) => ({ missed: await missedIn(await ownClass(call)) }),
    "GET pupils/:id": async ({ requester, params }) => {
      const pupil = await requireOwnPupil(store, requester, params.id);
      const alone = { ...found(await store.classes.findClass(pupil.class), "no-such-pupil"), pupils: [pupil] };
      const { weeks: mondays, pupils } = await readProgress(store, alone, calendar.now());
      const [home, { weeks, total }] = [await homeOf(pupil), pupils[0]!];
      return {
        ...home,
        ...(await decksOf(home)),
        weeks: weeks.map((tally, week) => ({ monday: mondays[week]!, ...tally })),
        total,
        missed: await missedIn(alone),
      };
    },
    "GET me/class": ownHome,
    "GET me/class/decks": async (call) => decksOf(await ownHome(call)),
  };
}
