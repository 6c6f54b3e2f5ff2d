import type { EditableDeck } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../platform/language/index.ts";

interface ConflictProps {
  /** What the server has now. There is none if the deck was deleted. */
  saved: EditableDeck | undefined;
  onSaveNew: () => void;
  onReplace: (revision: string) => void;
  onClose: () => void;
}

/** The deck that a draft began from is no longer the one that is saved. */
export function ConflictDialog({ saved, onSaveNew, onReplace, onClose }: ConflictProps): JSX.Element {
  return (
    <Dialog title={t(saved ? "decks.changed" : "decks.gone")} onClose={onClose}>
      <p>{t(saved ? "decks.changedText" : "decks.goneText")}</p>
      {saved && (
        <a class="text-link" href={`deck/${saved.id}`} target="_blank">
          {t("decks.seeSaved")}
        </a>
      )}
      <button class="button primary" onClick={onSaveNew}>
        {t(saved ? "decks.keepBoth" : "decks.saveNew")}
      </button>
      {saved && (
        <button class="button danger" onClick={() => onReplace(saved.revision)}>
          {t("decks.replace")}
        </button>
      )}
      <button class="button" onClick={onClose}>
        {t("action.cancel")}
      </button>
    </Dialog>
  );
}
