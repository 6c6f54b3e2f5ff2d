import type { Instant } from "@tilerace/protocol";
import { CalendarClock } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { dueText } from "./status-text.ts";
import type { Tournament } from "./use-tournament.ts";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/form.tsx";

/** The same time of day in this browser's zone, which is not 24 hours on where the clocks change. */
export function dayAfter(instant: Instant): Instant {
  const date = new Date(instant);
  return date.setDate(date.getDate() + 1);
}

/** Moves homework's deadline, or reopens homework that is over. */
export function DeadlineButton({ tournament }: { tournament: Tournament }): JSX.Element {
  const { phase, deadline = 0, send } = tournament;
  const [typed, setTyped] = useState<string>();
  const label = t(phase === "over" ? "tournament.reopen" : "tournament.moveDeadline");

  async function save(): Promise<void> {
    const at = new Date(typed!).getTime();
    if (!(await send({ type: "deadline", at }))) return;
    toast(dueText(at));
    setTyped(undefined);
  }

  return (
    <>
      <Button
        icon={CalendarClock}
        label={label}
        onClick={() => setTyped(localText(deadline > Date.now() ? deadline : dayAfter(Date.now())))}
      />
      {typed !== undefined && (
        <Dialog title={label} onClose={() => setTyped(undefined)}>
          <Form onSubmit={save}>
            {phase === "over" && <p>{t("tournament.reopenText")}</p>}
            <label class="stack">
              <span>{t("tournament.deadline")}</span>
              <input
                type="datetime-local"
                required
                value={typed}
                onInput={(input) => setTyped(input.currentTarget.value)}
              />
            </label>
            <Button primary label={t("tournament.setDeadline")} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

/** Formats the instant for a datetime-local input. */
function localText(instant: Instant): string {
  const local = instant - new Date(instant).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, "2000-01-01T00:00".length);
}
