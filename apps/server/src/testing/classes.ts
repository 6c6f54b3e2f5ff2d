/** A new browser that has signed in with a pupil's card. `site` has `guest()`. */
export async function signInAs(site, pupil) {
  const api = site.guest();
  await api.call("POST me/card", { body: { code: pupil.code } });
  return api;
}

/** A class of `teacher`'s, with her API beside it. */
export async function makeClass(site, pupils, { teacher = site.guest(), name = "7B", timeZone } = {}) {
  return { ...(await teacher.call("POST classes", { body: { name, pupils, timeZone } })), teacher };
}

/** Makes `colleague` a teacher of the class too, and gives her API. */
export async function addTeacher({ id, teacher }, colleague) {
  const { key } = await teacher.call("POST classes/:id/invitation", { id });
  await colleague.call("POST classes/:id/teachers", { id, body: { key } });
  return colleague;
}
