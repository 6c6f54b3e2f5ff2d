import type { EntrantView, HomeworkMark } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { Fold } from "../../ui/fields.tsx";
import { TextInput } from "../../ui/form.tsx";
import { markedIn, STATUSES } from "./marks.ts";
import styles from "./by-status.module.css";

/** A longer list starts folded, and can be searched. */
const MAX_UNFOLDED = 40;

interface ByStatusProps<Entrant> {
  entrants: Entrant[];
  children: (group: (Entrant & { homework: HomeworkMark })[], label: string) => JSX.Element;
}

/** Who has not started, who is part done and who is done: each with its count, and listed by name. */
export function ByStatus<Entrant extends EntrantView>({ entrants, children }: ByStatusProps<Entrant>): JSX.Element {
  const [typed, setTyped] = useState("");
  const marked = markedIn(entrants);
  const isLong = marked.length > MAX_UNFOLDED;
  const sought = isLong ? searchKey(typed) : "";
  const found = marked.filter(({ name }) => searchKey(name).includes(sought));
  if (marked.length === 0) return <p class="quiet">{t("homework.nobody")}</p>;
  return (
    <>
      {isLong && (
        <TextInput aria-label={t("homework.find")} placeholder={t("homework.find")} value={typed} onText={setTyped} />
      )}
      {found.length === 0 && <p class="quiet">{t("homework.notFound")}</p>}
      {STATUSES.map((status) => {
        const group = found.filter(({ homework }) => homework.status === status);
        const label = t(`homework.status.${status}`);
        if (sought && group.length === 0) return null;
        return (
          <Fold
            key={`${status} ${sought !== ""}`}
            class={styles.group}
            title={t("homework.counted", { label, all: group.length })}
            open={!isLong || sought !== ""}
          >
            {group.length > 0 && children(group, label)}
          </Fold>
        );
      })}
    </>
  );
}

/** "zoe" finds Zoë. */
function searchKey(text: string): string {
  return text.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase().trim();
}
