import type { JSX } from "preact";
import { usePublicSite } from "../../browser/public-site.ts";
import { racerColour } from "../../controls/colours.ts";
import { QrCode } from "../../controls/qr-code.tsx";
import { t } from "../../language/index.ts";
import { RacerName } from "../race/racer-name.tsx";
import { summaryOf } from "./summary.ts";
import { racersIn, type Room } from "./use-room.ts";

/** How to join, large enough for the back of a classroom. */
export function ProjectedLobby({ room }: { room: Room }): JSX.Element {
  const racers = racersIn(room);
  return (
    <main class="projected">
      <JoinPoster code={room.code} />
      <section class="stack">
        <h2>{t("room.racerCount", { count: racers.length })}</h2>
        <p class="quiet">{summaryOf(room.settings).join(" · ")}</p>
        <ul class="chips">
          {racers.map((racer) => (
            <li key={racer.id} style={{ color: racerColour(racer.colour) }}>
              <RacerName entrant={racer} />
              {racer.ready && (
                <span role="img" aria-label={t("room.isReady")}>
                  ✓
                </span>
              )}
            </li>
          ))}
        </ul>
      </section>
    </main>
  );
}

export function JoinPoster({ code }: { code: string }): JSX.Element {
  const { site } = usePublicSite();
  return (
    <section class="stack poster">
      <h1>{t("invite.joinAt", { site: site.replace(/^https?:\/\/|\/$/g, "") })}</h1>
      <b class="room-code">{code}</b>
      <QrCode text={`${site}r/${code}`} label={t("invite.qr")} />
    </section>
  );
}
