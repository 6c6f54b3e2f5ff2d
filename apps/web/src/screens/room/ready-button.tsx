import { conflictInSeats } from "@tilerace/engine";
import { seatsFor } from "@tilerace/protocol";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../language/index.ts";
import { racersIn, type Room } from "./use-room.ts";

/** The way into the next race, and what it is waiting for. */
export function ReadyButton({ room, label }: { room: Room; label: string }): JSX.Element {
  const { me, settings, isHost, send } = room;
  const racers = racersIn(room);
  const present = racers.filter((racer) => racer.connected);
  const unready = present.filter((racer) => !racer.ready);
  const conflict = conflictInSeats(settings.rules, seatsFor(racers));
  const startsByHand = settings.start === "host" || (present.length > 0 && present.every((racer) => racer.bot));

  function waitingFor(): string {
    if (conflict) return t(`refusal.${conflict}`);
    if (startsByHand)
      return isHost
        ? t("room.readyCount", { ready: present.length - unready.length, all: present.length })
        : t("room.waitingForHost");
    if (present.length < 2) return t(isHost ? "room.needsRivalOrBot" : "room.needsRival");
    if (me?.ready && unready.length === 1) return t("room.waitingFor", { name: unready[0]!.name });
    return t("room.readyCount", { ready: present.length - unready.length, all: present.length });
  }

  return (
    <div class="ready-bar">
      <p role="status" class={conflict ? "problem" : "quiet"}>
        {waitingFor()}
      </p>
      <div class="row">
        {me?.role === "racer" && (
          <button
            class="button primary large grow"
            aria-pressed={me.ready}
            onClick={() => send({ type: "ready", ready: !me.ready })}
          >
            {me.ready && <Check aria-hidden />}
            {label}
          </button>
        )}
        {me?.role === "spectator" && !me.watchingOnly && (
          <button class="button large grow" onClick={() => send({ type: "role", role: "racer" })}>
            {t("room.takeSeat")}
          </button>
        )}
        {(me?.watchingOnly ?? true) && (
          <a class="button large grow" href={`r/${room.code}`}>
            {t("room.takeSeat")}
          </a>
        )}
        {isHost && startsByHand && (
          <button class="button primary large grow" onClick={() => send({ type: "start" })}>
            {t("room.start")}
          </button>
        )}
      </div>
    </div>
  );
}
