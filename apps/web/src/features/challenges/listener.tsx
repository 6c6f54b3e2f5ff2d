import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { connectToLobby, inbox } from "../../platform/inbox.ts";
import { loadTexts } from "../../platform/language/index.ts";
import { isRacing, leftRace } from "../../platform/lobby.ts";
// After a reload, it goes on with a wait for a quick match.
import "../../platform/queue.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** Listens for challenges on every screen. The bar that shows them is fetched only when there is one. */
export function ChallengeListener(): JSX.Element | null {
  useEffect(connectToLobby, []);
  const hasNews = leftRace.value !== undefined || Object.values(inbox.value).some((list) => list.length > 0);
  const { value: bar } = useLoaded(async () => (hasNews ? loadBar() : undefined), [hasNews]);
  return bar && !isRacing.value ? <bar.ChallengeBar /> : null;
}

async function loadBar(): Promise<typeof import("./bar.tsx")> {
  const [bar] = await Promise.all([import("./bar.tsx"), loadTexts("play"), loadTexts("screens")]);
  return bar;
}
