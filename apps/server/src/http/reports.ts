import { ADDRESS_REPORT_RATE, parseRoomCode, REPORT_RATE, ReportRequest, type AdminReport } from "@tilerace/protocol";
import { Router } from "express";
import { addressOf } from "../limits/address.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import type { Person } from "../person.ts";
import { askerOf, bodyOf, keyOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

type Evidence = Pick<AdminReport, "subject" | "room"> & { player: string | undefined };

/** A player tells the operator of a name, a chat line, a picture or a deck. Who told is not kept. */
export function reportRoutes({ store, directory, calendar, clock, admission, guesses }: Services): Router {
  const [byPlayer, byAddress] = [new RateLimiters(REPORT_RATE), new RateLimiters(ADDRESS_REPORT_RATE)];
  const idOf = ({ person, name }: { person: Person; name: string }): Promise<string | undefined> =>
    store.players.playerFor(person, name, calendar.now());

  async function evidenceFor(report: ReportRequest, code: string): Promise<Evidence | undefined> {
    if ("id" in report)
      return { subject: report.id, player: await store.reports.ownerOfUpload(`${report.kind}s`, report.id) };
    if ("player" in report) {
      const name = (await store.overview.namesOfPlayers([report.player])).get(report.player);
      return name ? { subject: name, player: report.player } : undefined;
    }

    const room = await directory.find(code);
    if (report.kind === "chat") {
      const quote = await room?.quote(report.line);
      return quote && { subject: quote.text, room: code, player: await idOf(quote) };
    }
    const occupants = await (room ?? (await directory.findTournament(code)))?.occupants();
    const member = occupants?.find(({ id }) => id === report.member);
    return member && { subject: member.name, room: code, player: await idOf(member) };
  }

  return Router().post("/reports", async (request, response) => {
    const [key, report] = [keyOf(request), bodyOf(request, ReportRequest)];
    await admission.admitPlayer(request, key);
    if (!byPlayer.spend(key, clock.now()) || !byAddress.spend(addressOf(request), clock.now()))
      throw new Refused(429, "too-fast");

    const code = "code" in report ? (parseRoomCode(report.code) ?? "") : "";
    const evidence = await evidenceFor(report, code);
    // Or a report would be a free guess at a room's code.
    if (code && !guesses.allow(askerOf(request), code, evidence !== undefined))
      throw new Refused(429, "too-many-guesses");
    if (!evidence?.player) throw new Refused(404, "not-found");

    const isTaken = await store.reports.addReport({
      ...evidence,
      player: evidence.player,
      kind: report.kind,
      at: calendar.now(),
    });
    if (!isTaken) throw new Refused(503, "too-many-reports");
    response.status(201).json({});
  });
}
