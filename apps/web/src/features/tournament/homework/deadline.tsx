import type { EntrantView, Instant } from "@tilerace/protocol";
import { CalendarClock } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../../platform/guest.ts";
import { dateText } from "../../../platform/language/formats.ts";
import { language, t } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Form } from "../../../ui/form.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { failureTextIn } from "../failures.ts";
import type { Tournament } from "../use-tournament.ts";

/** The same time of day in this browser's zone, which is not 24 hours on where the clocks change. */
export function dayAfter(instant: Instant): Instant {
  const date = new Date(instant);
  return date.setDate(date.getDate() + 1);
}

export function dueText(deadline: Instant): string {
  return t("homework.due", { date: dateText(deadline, language.value) });
}

/** Formats the instant for a datetime-local input. */
export function localText(instant: Instant): string {
  const local = instant - new Date(instant).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, "2000-01-01T00:00".length);
}

export function DeadlineField({ value, onChange }: { value: string; onChange: (typed: string) => void }): JSX.Element {
  return (
    <label class="field">
      <span class="nowrap">{t("homework.deadline")}</span>
      <input type="datetime-local" required value={value} onInput={(input) => onChange(input.currentTarget.value)} />
    </label>
  );
}

/** Moves the deadline, for all or for one `pupil`. That reopens homework that is over. */
export function DeadlineButton({ tournament, pupil }: { tournament: Tournament; pupil?: EntrantView }): JSX.Element {
  const { code, phase, timeLeft, deadline = 0, submit } = tournament;
  const [typed, setTyped] = useState<string>();
  // A toast would be behind the dialog.
  const [problem, setProblem] = useState<string>();
  const isReopening = phase === "over" && !pupil;
  const label = t(pupil ? "homework.extend" : isReopening ? "homework.reopen" : "homework.moveDeadline");
  const current = pupil?.homework?.deadline ?? deadline;
  const suggested = (): Instant => (timeLeft && !pupil ? current : dayAfter(Math.max(current, Date.now())));

  async function save(): Promise<void> {
    const at = new Date(typed!).getTime();
    try {
      await api().call("POST tournaments/:code/control", {
        code,
        body: { type: "deadline", at, entrant: pupil?.entrant },
      });
      toast(dueText(at));
      edit(undefined);
    } catch (error) {
      setProblem(failureTextIn("challenge", error));
    }
  }

  function edit(text: string | undefined): void {
    setTyped(text);
    setProblem(undefined);
  }

  return (
    <>
      <Button icon={CalendarClock} label={label} onClick={() => edit(localText(suggested()))} />
      {typed !== undefined && (
        <Dialog title={label} onClose={() => edit(undefined)}>
          <Form onSubmit={() => submit(save())}>
            {isReopening && <p>{t("homework.reopenText")}</p>}
            {pupil && <p>{t("homework.extendText", { name: pupil.name })}</p>}
            <DeadlineField value={typed} onChange={edit} />
            {problem && <Problem>{problem}</Problem>}
            <Button primary label={t("homework.setDeadline")} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
