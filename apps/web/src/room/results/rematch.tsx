import type { LiveRace } from "@tilerace/client";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { nameOf } from "../../ui/racer-name.tsx";
import { roundText } from "../party.tsx";
import type { Room } from "../use-room.ts";
import { profileOf } from "./profile.ts";
import styles from "../ready-button.module.css";

/** What comes after a race in a room with no host: a rematch, or the way on. */
export function Rematch({ room, view }: { room: Room; view: LiveRace }): JSX.Element {
  const { me, contest, party } = room;
  const onwards =
    room.kind === "quick"
      ? { label: t("results.onwards.quick"), href: `quick/${room.settings.game}` }
      : { label: t("results.onwards.ghost"), href: "./" };
  if (view.seat === undefined || me?.role !== "racer") {
    return (
      <div class={styles.readyBar}>
        <Button primary large {...onwards} />
      </div>
    );
  }

  const entrant = view.card.entrants[1 - view.seat]!;
  const rival = room.members.find(({ id, role, connected }) => id === entrant.member && role === "racer" && connected);
  const profile = !rival && room.kind === "duel" && profileOf(room, view, 1 - view.seat);
  const isUnderWay = contest?.phase === "running";

  function status(): string {
    const name = nameOf(entrant);
    if (!rival) return t("duel.hasLeft", { name });
    if (party?.secondsLeft) return `${roundText(party)} · ${t("party.startsIn", { seconds: party.secondsLeft })}`;
    if (rival.ready) return t(isUnderWay ? "duel.isReady" : "duel.wantsRematch", { name });
    return me!.ready ? t("room.waitingFor", { name }) : "";
  }

  return (
    <div class={`${styles.readyBar} ${styles.rematch}`} data-part="ready">
      {/* Do not read out a countdown that changes every second. */}
      <p role="status" aria-live={party?.secondsLeft ? "off" : undefined} class={rival?.ready ? "highlight" : "quiet"}>
        {status()}
      </p>
      {/* The rival may only be looking at the replay, so the offer can still be made. */}
      <Button
        primary={rival !== undefined}
        large
        icon={me.ready ? Check : undefined}
        label={t(isUnderWay ? "room.ready" : "results.rematch")}
        aria-pressed={me.ready}
        onClick={() => room.send({ type: "ready", ready: !me.ready })}
      />
      <Button primary={!rival} {...(profile ? { label: t("duel.profile"), href: profile } : onwards)} />
    </div>
  );
}
