import { Broadcast, type OnAir } from "@tilerace/client";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { address } from "../platform/address.ts";
import { api } from "../platform/guest.ts";
import { withoutSentence } from "../platform/link-text.ts";
import { tabStorage } from "../platform/storage.ts";
import { useListener } from "../ui/use-listener.ts";

export interface WatchOptions {
  readsChat?: boolean;
  /** A stream is no stranger from the Watch page, so it tunes in again when the room is unlisted. */
  outlastsListing?: boolean;
  /** TV watches only what is listed now, whatever this tab has been shown out of. */
  forgetsPass?: boolean;
}

/** Follows a broadcast while mounted. The tab keeps its pass, so that a reload gets back into a room that is locked. */
export function useBroadcast(code: string, { readsChat, outlastsListing, forgetsPass }: WatchOptions): Broadcast {
  const key = `pass ${code}`;
  const open = (pass: string | undefined): Broadcast => new Broadcast(api(), code, { pass, readsChat });
  const keptPass = (): string | undefined =>
    forgetsPass
      ? undefined
      : withoutSentence(address.value.query.get("pass") ?? "") || (tabStorage.getItem(key) ?? undefined);
  const [broadcast, setBroadcast] = useState(() => open(keptPass()));
  useUpdates(broadcast);
  useLayoutEffect(() => () => broadcast.stop(), [broadcast]);
  useListener(window, ["pagehide"], () => broadcast.stop());
  useListener(window, ["pageshow"], (event) => event.persisted && setBroadcast(open(keptPass())));

  const { pass } = broadcast.tuning ?? {};
  useLayoutEffect(() => (pass ? tabStorage.setItem(key, pass) : undefined), [pass]);
  const hasRetried = useRef(false);
  const isUnlisted = broadcast.failure?.reason === "unlisted";
  useLayoutEffect(() => {
    if (pass && !isUnlisted) hasRetried.current = false;
    if (!isUnlisted || !outlastsListing || hasRetried.current) return;
    hasRetried.current = true;
    setBroadcast(open(undefined));
  }, [isUnlisted, pass]);
  return broadcast;
}

/** Renders again at each change. A broadcast is changed in place, so a component that is given one must ask for this. */
export function useUpdates(broadcast: Broadcast): Broadcast {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => broadcast.events.on("changed", redraw), [broadcast]);
  return broadcast;
}

/** The race to show: the viewer's choice, the commentator's, the one that is showing already, or else the main one. */
export function useShownRace({ races, notes }: Broadcast, chosen: string | undefined): OnAir | undefined {
  const last = useRef<string | undefined>(undefined);
  const unfinished = races.filter(({ status }) => status.phase !== "over");
  const wanted = [chosen, notes?.shot?.race, last.current].map((id) => races.find(({ card }) => card.id === id));
  const hasNewRace = unfinished.some(({ status }) => status.phase === "countdown" && status.at === 0);
  // A result stays for as long as it is on air, unless that would miss a start.
  const shown = wanted.find((each) => each && (!hasNewRace || unfinished.includes(each))) ?? unfinished[0] ?? races[0];
  last.current = shown?.card.id;
  return shown;
}

/** Whether the last race left the air before its end, which is what the host's Stop looks like from here. */
export function useWasStopped({ races, tuning }: Broadcast): boolean {
  const unfinishedOn = useRef<string | undefined>(undefined);
  if (races.length > 0) unfinishedOn.current = races[0]!.status.phase === "over" ? undefined : tuning?.tape;
  return races.length === 0 && tuning !== undefined && unfinishedOn.current === tuning.tape;
}
