import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { firstWordsOf, openDraft, removeDraft, type StoredDraft } from "./drafts.ts";

/** Offers work that was left unsaved, in this tab or in another. */
export function UnsavedDrafts({ drafts }: { drafts: StoredDraft[] }): JSX.Element | null {
  const [discarding, setDiscarding] = useState<string>();
  if (drafts.length === 0) return null;

  function resume(draft: StoredDraft): void {
    openDraft(draft);
    navigate(draft.place);
  }

  return (
    <section class="panel stack" aria-label={t("decks.drafts")}>
      <h2>{t("decks.drafts")}</h2>
      <ul class="stack">
        {drafts.map((draft) => (
          <li key={draft.id} class="row">
            <div class="grow">
              <b dir="auto">
                {firstWordsOf(draft.name || draft.pairs[0]?.a.text || draft.pasted) || t("decks.untitled")}
              </b>
              <br />
              <small class="quiet">{dateText(draft.changedAt, language.value)}</small>
            </div>
            <Button label={t("decks.resume")} onClick={() => resume(draft)} />
            <IconButton icon={Trash2} label={t("decks.discard")} onClick={() => setDiscarding(draft.id)} />
          </li>
        ))}
      </ul>
      {discarding && <ConfirmDiscard onYes={() => removeDraft(discarding)} onClose={() => setDiscarding(undefined)} />}
    </section>
  );
}

export function ConfirmDiscard(props: { onYes: () => void; onClose: () => void }): JSX.Element {
  return (
    <Confirm title={t("decks.discard")} yes={t("decks.discardYes")} {...props}>
      <p>{t("decks.discardText")}</p>
    </Confirm>
  );
}
