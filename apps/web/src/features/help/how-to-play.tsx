import type { JSX } from "preact";
import { GAME_INTROS } from "../../games/intros.ts";
import { t } from "../../platform/language/index.ts";
import { Dialog } from "../../ui/dialog.tsx";

const TOPICS = [
  "race",
  "speed",
  "party",
  "decks",
  "boards",
  "specials",
  "grab",
  "items",
  "teams",
  "journey",
  "room",
  "keys",
] as const;

export function HowToPlay({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t("help.title")} onClose={onClose}>
      {GAME_INTROS.map(({ game, Lesson }) => (
        <details key={game} open>
          <summary>{t(`help.${game}.title`)}</summary>
          <Lesson />
          <p>{t(`help.${game}.text`)}</p>
        </details>
      ))}
      {TOPICS.map((topic) => (
        <details key={topic}>
          <summary>{t(`help.${topic}.title`)}</summary>
          <p>{t(`help.${topic}.text`)}</p>
        </details>
      ))}
    </Dialog>
  );
}
