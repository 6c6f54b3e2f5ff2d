import type { Millis } from "@tilerace/engine";
import manifest from "../../../../package.json" with { type: "json" };
import { loadRoom } from "../room/checkpoint.ts";
import { adminRoomOf, listingOf, occupantsOf } from "../room/view.ts";
import type { Policy } from "../room/state.ts";
import { DEFAULT_SITE_SETTINGS, type Settings } from "../settings.ts";
import { loadTournament } from "../tournament/checkpoint.ts";
import * as tournaments from "../tournament/view.ts";
import { localAddressOf } from "./serve.ts";
import { targetOf } from "../moderation/target.ts";
import { withStore } from "../store/open.ts";

// What /admin shows, as text. Names and chat lines hold no control characters, so they are safe in a terminal.

const REQUEST_TIMEOUT: Millis = 5000;

/** The rooms are read from the journal, so it shows those of every process, as they were a second ago. */
export async function status(settings: Settings): Promise<string> {
  const { counts, rooms, stored } = await withStore(settings, async (store) => ({
    counts: await store.overview.countAll(),
    rooms: await store.leases.listJournalled(),
    stored: await store.site.readSiteSettings(),
  }));
  const policy = { ...DEFAULT_SITE_SETTINGS, ...stored, ...settings.fixed, ...settings.waits };
  return [
    `Tilerace ${manifest.version}`,
    `Server: ${await healthOf(settings)}`,
    `Players: ${counts.players}. Races: ${counts.races}. Pictures: ${counts.pictures}. Decks: ${counts.decks}.`,
    `Open reports: ${counts.reports}`,
    `Rooms and tournaments: ${rooms.length}`,
    ...rooms.flatMap(({ code, state }) => linesFor(code, state, policy)),
  ].join("\n");
}

export async function players(settings: Settings, search: string): Promise<string> {
  const found = await withStore(settings, (store) => store.overview.listPlayers(search));
  const lines = found.map(({ id, name, isBanned }) => `${id}  ${name}${isBanned ? "  (banned)" : ""}`);
  return lines.join("\n") || "No player has such a name.";
}

export async function reports(settings: Settings): Promise<string> {
  const lines = (await withStore(settings, (store) => store.abuseReports.listAbuseReports())).map(
    ({ id, at, kind, subject, player, room }) => {
      const who = `${player.id} (${player.name}${player.isBanned ? ", banned" : ""})`;
      if (kind === "race") return `${id}  ${dateOf(at)}  suspected cheating by ${who} in race ${subject}`;
      return `${id}  ${dateOf(at)}  ${kind} of ${who}${room ? ` in ${room}` : ""}: ${subject}`;
    },
  );
  return lines.join("\n") || "No report is open.";
}

export async function audit(settings: Settings): Promise<string> {
  const entries = await withStore(settings, (store) => store.overview.listAudit());
  const lines = entries.map(({ at, source, operator, type, target, summary }) => {
    const who = operator ? `${operator.id} (${operator.name})` : source;
    return `${dateOf(at)}  ${who}  ${type} ${target}  ${summary}`;
  });
  return lines.join("\n") || "Nothing has been done yet.";
}

async function healthOf(settings: Settings): Promise<string> {
  const address = localAddressOf(settings, settings.port);
  try {
    const reply = await fetch(`${address}readyz`, { signal: AbortSignal.timeout(REQUEST_TIMEOUT) });
    await reply.arrayBuffer();
    return reply.ok ? `ready at ${address}` : `not ready at ${address} (${reply.status})`;
  } catch {
    return `no answer at ${address}`;
  }
}

function linesFor(code: string, state: string, policy: Policy): string[] {
  const stopped = { state, stoppedAt: 0, log: [] };
  const tournament = loadTournament(stopped)?.state;
  const room = tournament ? undefined : loadRoom(stopped, policy).room;
  const { kind, game, phase, isListed } = room
    ? adminRoomOf(listingOf(room, code))
    : tournaments.listingOf(tournament!, code).admin;
  const occupants = room ? occupantsOf(room) : tournaments.occupantsOf(tournament!, new Set());
  return [
    `  ${code}  ${[kind, game, phase, ...(isListed ? ["on Watch"] : [])].join(", ")}`,
    ...occupants.map(({ person, role, name }) => `    ${targetOf(person)}  ${role}  ${name}`.trimEnd()),
  ];
}

function dateOf(instant: number): string {
  return `${new Date(instant).toISOString().slice(0, 19)}Z`;
}
