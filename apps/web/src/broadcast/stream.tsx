import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { keepAwake } from "../platform/wake-lock.ts";
import { FullScreen } from "../race/picture/screen.tsx";
import { useTitle } from "../ui/use-title.ts";
import { OffAir } from "./off-air.tsx";
import { Show } from "./show.tsx";
import { useBroadcast, useShownRace } from "./use-broadcast.ts";

/** A broadcast with no controls, for a stream, an embed or a wall. */
export function Stream({ code, hasSound = false }: { code: string; hasSound?: boolean }): JSX.Element {
  const broadcast = useBroadcast(code, { outlastsListing: true });
  const onAir = useShownRace(broadcast, undefined);
  useTitle(broadcast.notes?.title);
  useEffect(keepAwake, []);
  // A stream that has had its last frame keeps it, rather than put an error on air.
  if (broadcast.failure?.isFinal && !broadcast.programme) return <OffAir broadcast={broadcast} />;
  return (
    <FullScreen>
      <Show broadcast={broadcast} onAir={onAir} hasSound={hasSound} />
    </FullScreen>
  );
}
