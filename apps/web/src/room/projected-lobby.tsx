import type { JSX } from "preact";
import { usePublicSite } from "../ui/use-public-site.ts";
import { racerColour } from "../ui/colours.ts";
import { Emoji } from "../ui/emoji.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { t } from "../platform/language/index.ts";
import { RacerName } from "../ui/racer-name.tsx";
import { PartyTrack } from "./party.tsx";
import { WaitingFor } from "./ready-button.tsx";
import { describeSettings } from "./describe-settings.ts";
import { racersIn } from "./start-conditions.ts";
import type { Room } from "./use-room.ts";
import { RoomCode } from "./room-code.tsx";
import type { JoinProps } from "./invitation.tsx";
import styles from "./projector.module.css";

/** How to join, large enough for the back of a classroom. */
export function ProjectedLobby({ room }: { room: Room }): JSX.Element {
  const racers = racersIn(room);
  return (
    <main class={styles.projected} data-projected>
      <RoomPoster room={room} />
      <section class="stack">
        <h2>{t("room.racerCount", { count: racers.length })}</h2>
        {room.party ? (
          <PartyTrack party={room.party} />
        ) : (
          <p class="quiet">{describeSettings(room.settings).join(" · ")}</p>
        )}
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
        <WaitingFor room={room} />
      </section>
    </main>
  );
}

export function RoomPoster({ room: { code, settings } }: { room: Room }): JSX.Element {
  return <JoinPoster code={code} isLocked={settings.locked} isClosed={settings.seats === "closed"} />;
}

/** With the seats closed, its QR code only watches. */
export function JoinPoster({ code, isLocked, isClosed, prefix = "r" }: JoinProps & { isClosed: boolean }): JSX.Element {
  const { site } = usePublicSite();
  if (isLocked) {
    return (
      <section class={`stack text-center ${styles.poster}`}>
        <Emoji name="lock" />
        <h1>{t("invite.locked")}</h1>
      </section>
    );
  }
  return (
    <section class={`stack text-center ${styles.poster}`}>
      <h1>{t(isClosed ? "broadcast.watchAt" : "invite.joinAt", { site: site.replace(/^https?:\/\/|\/$/g, "") })}</h1>
      <RoomCode code={code} />
      <QrCode
        text={`${site}${prefix}/${code}${isClosed ? "/watch" : ""}`}
        label={t(isClosed ? "broadcast.qr" : "invite.qr")}
      />
    </section>
  );
}
