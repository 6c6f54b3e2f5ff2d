import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address } from "../../platform/address.ts";
import { runInSlices } from "../../platform/time-slices.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { backUpHistory, backupStatus, backupText } from "../../practice/backup.ts";
import { categoryOf, keyOf } from "../../practice/category.ts";
import { historyOf } from "../../practice/history.ts";
import type { Solve } from "../../practice/solve.ts";
import { allLists, deleteSolves } from "../../practice/store.ts";
import { categoryText, resultText } from "../../practice/texts.ts";
import { session, notifyOtherTabs, useRevision, useSolves } from "../../practice/use-solves.ts";
import { StatsTable } from "../../practice/stats-table.tsx";
import { boardQuery } from "../../practice/last-board.ts";
import { ProgressChart } from "./progress-chart.tsx";
import { SessionPicker } from "./session-picker.tsx";
import { SolvesTable } from "./solves-table.tsx";
import { ImportExport } from "./import-export.tsx";
import { Button, TextLink } from "../../ui/button.tsx";

/** Every solve that this browser has kept, one session and one category at a time. */
export default function Practice(): JSX.Element {
  const [category, setCategory] = useState(() => categoryOf(boardQuery("slide").toString()) ?? categoryOf("")!);
  const [revision, raise] = useRevision();
  const [toDelete, setToDelete] = useState<Solve[]>();
  const [name, key] = [session.value, keyOf(category)];
  const { value: lists = [], error } = useLoaded(allLists, [revision]);
  const solves = useSolves(name, category, revision);
  const { value: shown } = useLoaded(
    async (cancel) => solves && runInSlices(historyOf(solves, name, category), cancel),
    [solves],
  );
  const { rows, stats } = (solves && shown) ?? {};
  useEffect(() => void backUpHistory(), []);

  function changed(): void {
    raise();
    notifyOtherTabs();
  }

  function choose(next: string): void {
    setCategory(categoryOf(next)!);
    // So that Back from a review comes to the same list.
    history.replaceState(null, "", `${address.peek().path}?${next}`);
  }

  const keys = new Set([key, ...lists.filter(([its]) => its === name).map(([, each]) => each)]);
  const options = [...keys]
    .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((value) => ({ value, label: categoryText(categoryOf(value)!) }));
  return (
    <SitePage title={t("practice.title")}>
      {error !== undefined && <Problem>{t("practice.notKept")}</Problem>}
      <div class="two-columns">
        <section class="panel stack">
          <SessionPicker names={lists.map(([its]) => its)} />
          <Select label={t("practice.category")} value={key} options={options} onChange={choose} />
          <Button primary label={t("practice.solve")} href={`play/slide?${key}`} />
          <ImportExport solves={solves ?? []} category={category} onImported={changed} />
          <BackupNote />
        </section>
        <section class="panel stack">
          {stats && <StatsTable stats={stats} textOf={(result) => resultText(result, category)} />}
          {solves && (
            <p class="quiet">
              {solves.length === 0
                ? t("practice.none")
                : t("practice.tally", {
                    count: solves.length,
                    dnfs: solves.filter(({ isSolved }) => !isSolved).length,
                  })}
            </p>
          )}
        </section>
      </div>
      {solves && rows && rows.length > 0 && (
        <section class="panel stack">
          <ProgressChart rows={rows} category={category} />
          <SolvesTable
            key={`${key} ${name}`}
            rows={rows}
            category={category}
            onDelete={(solve) => setToDelete([solve])}
          />
          <TextLink label={t("practice.deleteAll")} onClick={() => setToDelete(solves)} />
        </section>
      )}
      {toDelete && (
        <Confirm
          title={t("practice.deleteTitle", { count: toDelete.length })}
          yes={t("action.delete")}
          onYes={() => deleteSolves(toDelete).then(changed, toastFailure)}
          onClose={() => setToDelete(undefined)}
        >
          <p>{t("practice.deleteText")}</p>
        </Confirm>
      )}
    </SitePage>
  );
}

function BackupNote(): JSX.Element | null {
  const status = backupStatus.value;
  if (status === undefined) return null;
  const isFine = status === "saved" || status === "waiting";
  return isFine ? <p class="quiet">{backupText(status)}</p> : <Problem>{backupText(status)}</Problem>;
}
