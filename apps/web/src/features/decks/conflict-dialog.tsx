import type { EditableDeck } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../platform/language/index.ts";
import { Button, TextLink } from "../../ui/button.tsx";

interface ConflictProps {
  /** What the server has now. There is none if the deck was deleted. */
  saved: EditableDeck | undefined;
  onSaveNew: () => void;
  onReplace: (revision: string) => void;
  onClose: () => void;
}

/** Shown when the saved deck was changed or deleted after the draft began. */
export function ConflictDialog({ saved, onSaveNew, onReplace, onClose }: ConflictProps): JSX.Element {
  return (
    <Dialog title={t(saved ? "decks.changed" : "decks.gone")} onClose={onClose}>
      <p>{t(saved ? "decks.changedText" : "decks.goneText")}</p>
      {saved && <TextLink label={t("decks.seeSaved")} href={`deck/${saved.id}`} target="_blank" />}
      <Button primary label={t(saved ? "decks.keepBoth" : "decks.saveNew")} onClick={onSaveNew} />
      {saved && <Button danger label={t("decks.replace")} onClick={() => onReplace(saved.revision)} />}
      <Button label={t("action.cancel")} onClick={onClose} />
    </Dialog>
  );
}
