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
  const wanted = [chosen, notes?.shot?.race, last.current].map((id) => races.find(({ card }) => card.id === id));
  const shown = wanted.find(Boolean) ?? races[0];
  last.current = shown?.card.id;
  return shown;
}
