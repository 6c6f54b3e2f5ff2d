import type { TokenHolder } from "../auth/requester.ts";
import { Refused } from "../http/refusal.ts";
import type { Store } from "../store/store.ts";
import type { StoredPupil } from "./pupil-queries.ts";

// Whoever does not teach a class gets the same answer as if it did not exist.

export async function requireTeacher(store: Store, { person }: TokenHolder, id: string): Promise<void> {
  if (!person.id || !(await store.teachers.teaches(person.id, id))) throw new Refused(404, "no-such-class");
}

export async function requireOwnPupil(store: Store, { person }: TokenHolder, id: string): Promise<StoredPupil> {
  const pupil = await store.pupils.findPupil(id);
  if (pupil && person.id && (await store.teachers.teaches(person.id, pupil.class))) return pupil;
  throw new Refused(404, "no-such-pupil");
}
