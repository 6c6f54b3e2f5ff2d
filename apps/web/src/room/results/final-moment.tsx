import type { LiveRace } from "@tilerace/client";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** The moment that decided a series, from its last race's replay. Its code is fetched only now. */
export function FinalMoment({ view }: { view: LiveRace }): JSX.Element | null {
  const { value } = useLoaded(
    async () => view.saved && Promise.all([import("../../race/picture/clip.tsx"), api().replay(view.card.id)]),
    [view.saved !== undefined],
  );
  if (!value) return null;
  const [{ DecidingMoment }, recording] = value;
  return <DecidingMoment recording={recording} card={view.card} />;
}
