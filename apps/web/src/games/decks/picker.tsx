import type { Deck, Millis } from "@tilerace/engine";
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { WhenLoaded } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useRefreshed } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { DeckCards } from "./deck-cards.tsx";

const REFRESH: Millis = 10_000;

/** A new deck is made in another tab, so that the host stays in the room. It is listed here on their return. */
export function DeckPicker({ onPick, onClose }: { onPick: (deck: Deck) => void; onClose: () => void }): JSX.Element {
  const loaded = useRefreshed(() => api().call("GET decks"), REFRESH);
  const pick = (id: string): Promise<void> =>
    api().call("GET decks/:id", { id }).then(onPick, toastFailure).then(onClose);
  return (
    <Dialog title={t("decks.choose")} onClose={onClose}>
      <Button icon={Plus} label={t("decks.new")} href="decks/new" target="_blank" />
      <WhenLoaded loaded={loaded}>
        {(library) => (
          <DeckCards library={library} card={(id, content) => <button onClick={() => pick(id)}>{content}</button>} />
        )}
      </WhenLoaded>
    </Dialog>
  );
}
