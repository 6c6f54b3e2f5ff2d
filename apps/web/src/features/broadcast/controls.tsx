import type { AiredRace, Broadcast, OnAir } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { Shot } from "@tilerace/protocol";
import { Pause, Play, Rewind, Link2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useUpdates } from "../../broadcast/use-broadcast.ts";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { ChanceGraph, MIN_GRAPH_SPAN } from "../../race/picture/chances.tsx";
import { momentQuery } from "../../race/picture/moment-link.ts";
import { ShareDialog } from "../../race/picture/share-dialog.tsx";
import { Button, IconButton, TextLink } from "../../ui/button.tsx";
import { nameOf } from "../../ui/racer-name.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import { usePolled } from "../../ui/use-time.ts";
import styles from "./viewer.module.css";

const SKIP: Millis = 10_000;
const REFRESH: Millis = 250;

interface ControlsProps {
  broadcast: Broadcast;
  onAir: OnAir | undefined;
  /** The room's or the tournament's own address. */
  path: string;
  /** What this page has chosen to show, in place of the director. */
  shot: Shot | undefined;
  choose: (shot: Shot | undefined) => void;
}

export function Controls({ broadcast, onAir, path, shot, choose }: ControlsProps): JSX.Element {
  const { held, races, notes } = useUpdates(broadcast);
  const view = onAir?.status.phase === "paused" ? undefined : (held?.view ?? onAir?.view);
  const [sharedAt, share] = useState<Millis>();
  const isPlaying = held?.isPlaying ?? true;
  const toggle = (): void => broadcast.hold(view!, !isPlaying);
  const skip = (direction: 1 | -1): void => broadcast.hold(view!, isPlaying, view!.now() + direction * SKIP);
  useKeys(({ code, target }) => {
    if (view && (code === "ArrowLeft" || code === "ArrowRight")) skip(code === "ArrowLeft" ? -1 : 1);
    else if (view && code === "Space" && target === document.body) toggle();
    else return false;
    return true;
  });

  function chooseRace(race: string): void {
    broadcast.goLive();
    choose({ race, seats: [] });
  }

  const moment =
    view && sharedAt !== undefined ? `${path}/watch?race=${view.card.id}&${momentQuery(sharedAt)}` : undefined;
  return (
    <>
      <IconButton icon={Rewind} label={t("broadcast.rewind")} disabled={!view} onClick={() => skip(-1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? "solo.pause" : "replay.play")}
        disabled={!view}
        onClick={toggle}
      />
      {held && <Button primary small label={t("broadcast.goLive")} onClick={() => broadcast.goLive()} />}
      {shot && <Button small label={t("broadcast.director")} onClick={() => choose(undefined)} />}
      {races.length > 1 && (
        <select
          class={styles.races}
          aria-label={t("broadcast.race")}
          value={onAir?.card.id}
          onChange={(event) => chooseRace(event.currentTarget.value)}
        >
          {races.map(({ card: { id, entrants } }) => (
            <option key={id} value={id}>
              {entrants.slice(0, 2).map(nameOf).join(" · ") + (entrants.length > 2 ? ` +${entrants.length - 2}` : "")}
            </option>
          ))}
        </select>
      )}
      <IconButton icon={Link2} label={t("broadcast.links")} onClick={() => share(view?.now() ?? 0)} />
      {notes?.hasFreeSeat && !held && !broadcast.isRacing && <TextLink label={t("broadcast.joinIn")} href={path} />}
      {sharedAt !== undefined && (
        <ShareDialog page={`${path}/watch`} moment={moment} embed={`embed/${path}`} onClose={() => share(undefined)}>
          {notes?.match && <TextLink label={t("broadcast.matchPage")} href={`match/${notes.match}`} />}
        </ShareDialog>
      )}
    </>
  );
}

/** The graph of the chances up to the live moment, which is also the slider for rewinding. */
export function Timeline({ broadcast, view }: { broadcast: Broadcast; view: AiredRace }): JSX.Element {
  usePolled(() => Math.floor(broadcast.liveTimeOf(view) / REFRESH));
  const [until, now] = [broadcast.liveTimeOf(view), view.now()];
  return (
    <ChanceGraph story={view.story} card={view.card} until={until}>
      <input
        type="range"
        class={styles.slider}
        aria-label={t("replay.position")}
        aria-valuetext={clockTime(now)}
        min={0}
        max={Math.max(MIN_GRAPH_SPAN, until) / 1000}
        step="any"
        value={now / 1000}
        onInput={({ currentTarget }) =>
          broadcast.hold(view, broadcast.held?.isPlaying ?? true, 1000 * currentTarget.valueAsNumber)
        }
      />
    </ChanceGraph>
  );
}
