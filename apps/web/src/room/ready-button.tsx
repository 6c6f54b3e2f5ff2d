import type { MemberView } from "@tilerace/protocol";
import { Check } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { language, t } from "../platform/language/index.ts";
import { nameOf, RacerName } from "../ui/racer-name.tsx";
import { lineUpOf, presentRacersIn, startsManually, startBlockerOf } from "./start-conditions.ts";
import type { Room } from "./use-room.ts";
import { Button } from "../ui/button.tsx";
import styles from "./ready-button.module.css";

const MAX_NAMED = 3;

interface ReadyButtonProps {
  room: Room;
  label: string;
  /** Goes above the rest. */
  children?: ComponentChildren;
}

/** The Ready button, and what the next race is waiting for. */
export function ReadyButton({ room, label, children }: ReadyButtonProps): JSX.Element {
  const { me, isHost, send } = room;
  return (
    <div class={styles.readyBar} data-part="ready">
      {children}
      <WaitingFor room={room} />
      <div class="row">
        {me?.role === "racer" && (
          <Button
            primary
            large
            grow
            icon={me.ready ? Check : undefined}
            label={label}
            aria-pressed={me.ready}
            onClick={() => send({ type: "ready", ready: !me.ready })}
          />
        )}
        {me?.role === "spectator" && !me.watchingOnly && !me.keptOut && (
          <Button small label={t("room.takeSeat")} onClick={() => send({ type: "role", role: "racer" })} />
        )}
        {me?.keptOut && <Button primary grow emoji="tv" label={t("broadcast.watchIt")} href={`r/${room.code}/watch`} />}
        {isHost && startsManually(room) && <StartButton room={room} />}
      </div>
    </div>
  );
}

export function WaitingFor({ room }: { room: Room }): JSX.Element {
  const { me, isHost } = room;
  const blocker = startBlockerOf(room);
  const present = presentRacersIn(room);
  const readyCount = t("room.readyCount", {
    ready: present.filter((racer) => racer.ready).length,
    all: present.length,
  });

  function text(): string {
    const { delay } = room.settings;
    if (delay > 0 && room.phase !== "waiting") return t("broadcast.comesLater", { seconds: delay });
    if (me?.keptOut) return t("refusal.seats-closed");
    const seconds = room.party?.secondsLeft;
    if (seconds && blocker.for === "ready") return `${t("party.startsIn", { seconds })} · ${readyCount}`;
    switch (blocker.for) {
      case "seats":
        return t(`refusal.${blocker.conflict}`);
      case "rival":
        return t(isHost ? "room.needsRivalOrBot" : room.settings.locked ? "room.needsTwo" : "room.needsRival");
      case "host":
        return isHost ? readyCount : t("room.waitingForHost");
      case "return":
        return t("room.waitingForReturn", { names: listOf(blocker.members) });
      case "ready":
        return me?.ready && blocker.members.length === 1
          ? t("room.waitingFor", { name: listOf(blocker.members) })
          : readyCount;
    }
  }

  return (
    // Do not read out a countdown that changes every second.
    <p
      role="status"
      aria-live={room.party?.secondsLeft ? "off" : undefined}
      class={blocker.for === "seats" ? "problem" : "quiet"}
    >
      {text()}
    </p>
  );
}

function listOf(members: MemberView[]): string {
  const names = members.slice(0, MAX_NAMED).map(nameOf);
  if (members.length > MAX_NAMED) names.push(t("room.more", { count: members.length - MAX_NAMED }));
  return new Intl.ListFormat(language.value).format(names);
}

/** Asks first, if the race would leave someone out or have one racer. */
function StartButton({ room }: { room: Room }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { racing, leftOut } = lineUpOf(room);
  const isAlone = racing.length === 1;
  const needsConfirmation = isAlone || (racing.length > 0 && leftOut.length > 0);
  const close = (): void => setAsking(false);

  function start(): void {
    room.send({ type: "start" });
    close();
  }

  return (
    <>
      <Button primary large grow label={t("room.start")} onClick={needsConfirmation ? () => setAsking(true) : start} />
      {isAsking && (
        <Dialog title={t("room.startAsk")} onClose={close}>
          {leftOut.length > 0 && (
            <>
              <p>{t("room.leftOut", { count: leftOut.length })}</p>
              <ul class="chips">
                {leftOut.map((racer) => (
                  <li key={racer.id}>
                    <RacerName entrant={racer} />
                  </li>
                ))}
              </ul>
            </>
          )}
          {isAlone && <p>{t("room.raceOfOne")}</p>}
          {!needsConfirmation && <WaitingFor room={room} />}
          <Button primary label={t("room.keepWaiting")} onClick={close} />
          <Button label={t(needsConfirmation ? "room.startAnyway" : "room.start")} onClick={start} />
        </Dialog>
      )}
    </>
  );
}
