import { accuracyOf } from "@tilerace/engine";
import {
  SPREADSHEET_FORMATS,
  type ClassProgress,
  type ClassView,
  type SpreadsheetFormat,
  type Tally,
} from "@tilerace/protocol";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../platform/download.ts";
import { api } from "../../platform/guest.ts";
import { language, t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { accuracyText, HomeworkFigure, weekFormat } from "./figures.tsx";
import styles from "./grid.module.css";

type Row = ClassProgress["pupils"][number];

const undone = ({ total }: Row): number => total.homeworkSet - total.homeworkDone;

const ORDERS = {
  list: () => 0,
  name: (one, other) => one.name.localeCompare(other.name, language.value, { numeric: true }),
  accuracy: (one, other) => (accuracyOf(one.total) ?? -1) - (accuracyOf(other.total) ?? -1),
  homework: (one, other) => undone(other) - undone(one),
} satisfies Record<string, (one: Row, other: Row) => number>;

type Order = keyof typeof ORDERS;

/** The pupils by week. It opens on the latest weeks. */
export function Grid({ view, progress }: { view: ClassView; progress: ClassProgress }): JSX.Element {
  const { weeks, pupils } = progress;
  const [order, setOrder] = useState<Order>("list");
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current!.scrollTo({ left: frame.current!.scrollWidth }), [weeks.length]);

  const weekText = weekFormat(language.value);
  const unused = new Set(view.pupils.filter(({ signedInAt }) => signedInAt === undefined).map(({ id }) => id));
  const save = (format: SpreadsheetFormat): Promise<void> =>
    api()
      .call("GET classes/:id/progress.:format", { id: view.id, format })
      .then((file) => download(new File([file], `${view.name}.${format}`, { type: file.type })), toastFailure);

  return (
    <>
      <div class={`row wrap ${styles.tools}`}>
        <Select
          label={t("classes.grid.order")}
          value={order}
          options={(Object.keys(ORDERS) as Order[]).map((value) => ({
            value,
            label: t(`classes.grid.orders.${value}`),
          }))}
          onChange={setOrder}
        />
        <div class="row">
          {SPREADSHEET_FORMATS.map((format) => (
            <Button
              key={format}
              small
              icon={Download}
              label={format.toUpperCase()}
              aria-label={t("classes.grid.download", { format: format.toUpperCase() })}
              onClick={() => save(format)}
            />
          ))}
        </div>
      </div>
      <div
        ref={frame}
        class={`scrollable ${styles.frame}`}
        tabIndex={0}
        role="group"
        aria-label={t("classes.grid.title")}
      >
        <table class={styles.grid} aria-label={t("classes.grid.title")}>
          <thead>
            <tr>
              <th scope="col">{t("classes.grid.pupil")}</th>
              {weeks.map((monday) => (
                <th key={monday} scope="col">
                  <time dateTime={monday}>{weekText(monday)}</time>
                </th>
              ))}
              <th scope="col">{t("classes.grid.total")}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.toSorted(ORDERS[order]).map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <a href={`pupil/${pupil.id}`} title={pupil.name} dir="auto" translate={false}>
                    {pupil.name}
                  </a>
                  {unused.has(pupil.id) && <small class="quiet">{t("classes.cardUnused")}</small>}
                </th>
                {[...pupil.weeks, pupil.total].map(cellOf)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small class="quiet">{t("classes.grid.legend")}</small>
    </>
  );
}

/** Not a component, as a year of a large class has ten thousand. */
function cellOf(tally: Tally, column: number): JSX.Element {
  const { boards, homeworkSet, homeworkDone } = tally;
  return (
    <td key={column}>
      {accuracyOf(tally) !== undefined && <b>{`${accuracyText(tally)} `}</b>}
      {boards > 0 ? `${t("classes.boards", { count: boards })} ` : "– "}
      {homeworkSet > 0 && (
        <HomeworkFigure isDone={homeworkDone >= homeworkSet}>
          <small>{`${t("classes.homework")} `}</small>
          {`${homeworkDone}/${homeworkSet}`}
        </HomeworkFigure>
      )}
    </td>
  );
}
