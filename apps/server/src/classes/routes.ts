import {
  CARD_CODE_LENGTH,
  MAX_CLASSES,
  MAX_PUPILS,
  type ClassView,
  type Pupil,
  type Rate,
  type RequestRefusal,
} from "@tilerace/protocol";
import type { Request } from "express";
import { CLEANUP_TIMEOUT } from "../erasure/watcher.ts";
import type { Call, Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { siteAddressOf } from "../http/site-address.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { randomName } from "../names.ts";
import { disconnectBrowsers } from "../sign-in/disconnect.ts";
import { withTimeout } from "../timeout.ts";
import { requireOwnPupil, requireTeacher } from "./access.ts";
import { deleteClass } from "./deletion.ts";
import type { NewPupil, StoredPupil } from "./pupil-queries.ts";

/** For one address: twice what one teacher can have, and as many again each day. */
const NEW_PUPILS = 2 * MAX_CLASSES * MAX_PUPILS;
const NEW_PUPIL_RATE: Rate = { burst: NEW_PUPILS, perSecond: NEW_PUPILS / 86_400 };

export function classRoutes(services: Services): Handlers<"classes"> {
  const { settings, store, calendar, clock, directory, erasures } = services;
  const newPupilLimits = new RateLimiters(NEW_PUPIL_RATE);

  function withCard({ id, name, code, proof, signedInAt }: StoredPupil, request: Request): Pupil {
    const half = CARD_CODE_LENGTH / 2;
    const grouped = `${code.slice(0, half)}-${code.slice(half)}`;
    return { id, name, code: grouped, link: `${siteAddressOf(request, settings)}card#${grouped}-${proof}`, signedInAt };
  }

  async function viewOf(id: string, { requester, request }: Call): Promise<ClassView> {
    const { teachers, pupils, ...about } = found(await store.classes.readClass(id), "no-such-class");
    return {
      ...about,
      pupils: pupils.map((pupil) => withCard(pupil, request)),
      teachers: teachers.map((teacher) => ({ ...teacher, isMe: teacher.id === requester.person.id || undefined })),
      assignments: await store.assignments.listAssignments(id, calendar.now()),
    };
  }

  /** Applies the limits on new pupils. */
  function admit(names: string[], { requester, request }: Call): NewPupil[] {
    if (names.length > MAX_PUPILS) throw new Refused(409, "too-many-pupils");
    if (!newPupilLimits.spend(requester.address, clock.now(), names.length)) throw new Refused(429, "too-many-players");
    return names.map((name) => ({ name, generatedName: randomName(request.acceptsLanguages()) }));
  }

  function announce(id: string): void {
    directory.notifyAllProcesses({ type: "class-changed", id });
  }

  return {
    "POST classes": async (call) => {
      const { name, pupils = [], timeZone = calendar.timeZone } = call.body;
      const wanted = { name, timeZone: parseTimeZone(timeZone), pupils: admit(pupils, call) };
      return viewOf(
        unwrap(await store.classes.createClass(call.requester.person.id, wanted, calendar.now()), 409),
        call,
      );
    },
    "GET classes": async ({ requester: { person } }) => ({
      classes: person?.id ? await store.classes.listClasses(person.id) : [],
    }),
    "GET classes/:id": async (call) => {
      await requireTeacher(store, call.requester, call.params.id);
      return viewOf(call.params.id, call);
    },
    "PUT classes/:id": async ({ requester, params: { id }, body }) => {
      await requireTeacher(store, requester, id);
      await store.classes.renameClass(id, body.name);
      announce(id);
    },
    "DELETE classes/:id": async ({ requester, params: { id } }) => {
      await requireTeacher(store, requester, id);
      await deleteClass(services, id);
      await withTimeout(erasures.finish(), CLEANUP_TIMEOUT);
    },

    "POST classes/:id/pupils": async (call) => {
      const { id } = call.params;
      await requireTeacher(store, call.requester, id);
      refuseIf(await store.pupils.addPupils(id, admit(call.body.pupils, call), calendar.now()));
      announce(id);
      return viewOf(id, call);
    },
    "PUT pupils/:id": async ({ requester, params: { id }, body }) => {
      const pupil = await requireOwnPupil(store, requester, id);
      const to = body.class === pupil.class ? undefined : body.class;
      if (to !== undefined) await requireTeacher(store, requester, to);
      refuseIf(await store.pupils.changePupil(id, { name: body.name, class: to }));
      announce(pupil.class);
      if (to !== undefined) announce(to);
    },
    "DELETE pupils/:id": async ({ requester, params: { id } }) => {
      await requireOwnPupil(store, requester, id);
      await store.erasedClasses.erasePupil(id, calendar.now());
      await withTimeout(erasures.finish(), CLEANUP_TIMEOUT);
    },
    "POST pupils/:id/card": async ({ requester, params: { id }, request }) => {
      await requireOwnPupil(store, requester, id);
      disconnectBrowsers(services, await store.cards.replaceCard(id, calendar.now()));
      return withCard(found(await store.pupils.findPupil(id), "no-such-pupil"), request);
    },

    "POST classes/:id/invitation": async ({ requester, params: { id }, request }) => {
      await requireTeacher(store, requester, id);
      const key = await store.teachers.invite(id, calendar.now());
      return { key, link: `${siteAddressOf(request, settings)}class/${id}#${key}` };
    },
    "POST classes/:id/teachers": async (call) => {
      const { id } = call.params;
      const invitation = { id, player: call.requester.person.id, key: call.body.key.trim().toLowerCase() };
      refuseIf(await store.teachers.acceptInvitation(invitation, calendar.now()));
      announce(id);
      return viewOf(id, call);
    },
    "DELETE classes/:id/teachers/:player": async ({ requester, params: { id, player } }) => {
      await requireTeacher(store, requester, id);
      refuseIf(await store.teachers.removeTeacher(id, player));
      announce(id);
    },
  };
}

function refuseIf(reason: RequestRefusal | undefined): void {
  if (reason) throw new Refused(reason.startsWith("no-such-") || reason === "bad-invitation" ? 404 : 409, reason);
}

function parseTimeZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new Refused(400, "bad-time-zone");
  }
}
