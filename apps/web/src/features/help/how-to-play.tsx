import type { JSX } from "preact";
import { LinkLesson } from "../../games/link/lesson.tsx";
import { SlideLesson } from "../../games/slide/lesson.tsx";
import { t } from "../../platform/language/index.ts";
import { Dialog } from "../../ui/dialog.tsx";

const TOPICS = [
  "link",
  "slide",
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
      {TOPICS.map((topic, index) => (
        <details key={topic} open={index < 2}>
          <summary>{t(`help.${topic}.title`)}</summary>
          {topic === "link" && <LinkLesson />}
          {topic === "slide" && <SlideLesson />}
          <p>{t(`help.${topic}.text`)}</p>
        </details>
      ))}
    </Dialog>
  );
}
