import type { Services } from "../http/services.ts";

/** Erases the pupils in one store call each, so that the journal does not wait while a year of answers is deleted. */
export async function deleteClass({ store, calendar }: Services, id: string): Promise<void> {
  for (const pupil of await store.pupils.listPupils("class", id))
    await store.erasedClasses.erasePupil(pupil.id, calendar.now());
  await store.erasedClasses.eraseClass(id, calendar.now());
}

/** Call it before a teacher is erased, which would otherwise erase all of these classes in one long transaction. */
export async function deleteClassesTaughtAlone(services: Services, teacher: string): Promise<void> {
  const { teachers } = services.store;
  for (const id of await teachers.classesOf(teacher)) {
    if ((await teachers.teachersOf(id)).every((each) => each === teacher)) await deleteClass(services, id);
  }
}
