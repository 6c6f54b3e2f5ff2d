import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOfDeck } from "../../games/decks/name.ts";
import { api } from "../../platform/guest.ts";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { FinishButton } from "./owner.tsx";

/** The lessons that nobody has ended. Pupils would be sent to one of them as soon as a newer one is over. */
export function OpenLessons({ classId }: { classId: string }): JSX.Element {
  const { value } = useLoaded(() => api().call("GET classes/:id", { id: classId }), [classId]);
  const [ended, setEnded] = useState<string[]>([]);
  const lessons =
    value?.assignments.filter(
      ({ format, phase, code }) => format !== "challenge" && phase !== "over" && !ended.includes(code),
    ) ?? [];
  const finish = (code: string): Promise<void> =>
    api()
      .call("POST tournaments/:code/control", { code, body: { type: "finish" } })
      .then(() => setEnded((codes) => [...codes, code]), toastFailure);
  return (
    <>
      {lessons.map((lesson) => (
        <section key={lesson.id} class="panel stack">
          <p>
            <span class="highlight">{t("classEvent.stillOpen")}</span>{" "}
            <bdi>{lesson.title || (lesson.deck ? nameOfDeck(lesson.deck) : t("classes.lesson"))}</bdi>
            {` · ${dateText(lesson.createdAt, language.value)}`}
          </p>
          <div class="row wrap">
            <Button label={t("classEvent.toLesson")} href={`t/${lesson.code}`} />
            <FinishButton isLesson onFinish={() => finish(lesson.code)} />
          </div>
        </section>
      ))}
    </>
  );
}
