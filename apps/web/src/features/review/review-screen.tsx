import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { address } from "../../platform/address.ts";
import { Select } from "../../ui/fields.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { LegReview } from "./leg-review.tsx";
import { subjectOf } from "./subject.ts";

/** The leg that is shown and the steps made in it, kept in `history.state`. */
interface Place {
  shown: number;
  made: number;
}

/** The coach's review of a solve, of one seat in a race, or of a solution that was pasted. */
export default function ReviewScreen(): JSX.Element {
  const { value: subject, error } = useLoaded(() => subjectOf(address.peek().query, location.hash.slice(1)), []);
  // Back from a retry comes to the position that was retried.
  const [{ shown, made }, show] = useState((history.state as Place | null) ?? { shown: 0, made: 0 });
  if (error)
    return <Notice title={t("review.unavailable")} text={failureText(error)} retry={() => location.reload()} />;
  if (subject === undefined) return <Loading />;
  if (typeof subject === "string") return <Notice title={t("review.unavailable")} text={subject} />;

  const options = subject.legs.map(({ start }, value) => ({
    value,
    label: `${t("review.board", { number: value + 1 })} · ${sizeText(start)}`,
  }));
  return (
    <LegReview
      subject={subject}
      leg={subject.legs[shown]!}
      startAt={made}
      onLeave={(left) => history.replaceState({ shown, made: left } satisfies Place, "")}
    >
      {options.length > 1 && (
        <Select
          label={t("slide.boards")}
          value={shown}
          options={options}
          onChange={(next) => show({ shown: next, made: 0 })}
        />
      )}
    </LegReview>
  );
}
