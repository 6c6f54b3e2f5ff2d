import type { ClassSummary, Pupil, PupilReport } from "@tilerace/protocol";
import { ArrowRightLeft, IdCard, Printer, RefreshCw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton, Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Panel } from "../../ui/site-page.tsx";
import { toast, toastFailure } from "../../ui/toasts.tsx";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { Card } from "./card.tsx";
import { RenameButton } from "./rename-button.tsx";
import { SiteAddress } from "./site-address.tsx";
import { useSubmit } from "./use-submit.tsx";
import styles from "./rows.module.css";

interface CardActionsProps {
  pupil: Pupil;
  inClass: PupilReport["class"];
  onChanged: () => void;
}

/** The card stays hidden until it is asked for, as a teacher's screen may be on the wall. */
export function CardActions({ pupil, inClass, onChanged }: CardActionsProps): JSX.Element {
  const { id, signedInAt } = pupil;
  const [shown, show] = useState<Pupil>();
  const publicSite = usePublicSite();
  const title = t(shown && shown.code !== pupil.code ? "classes.card.new" : "classes.card.title");

  async function replace(): Promise<void> {
    show(await api().call("POST pupils/:id/card", { id }));
  }

  function close(): void {
    show(undefined);
    onChanged();
  }

  return (
    <section class="panel row wrap spread">
      <p class="quiet">
        {signedInAt === undefined
          ? t("classes.cardUnused")
          : t("classes.card.used", { date: dateText(signedInAt, language.value) })}
      </p>
      <div class="row wrap">
        <Button icon={IdCard} label={t("classes.card.show")} onClick={() => show(pupil)} />
        <ConfirmButton
          icon={RefreshCw}
          label={t("classes.card.replace")}
          yes={t("classes.card.replaceYes")}
          onYes={() => replace().catch(toastFailure)}
        >
          <p>{t("classes.card.replaceText")}</p>
        </ConfirmButton>
      </div>
      {shown && (
        <Dialog title={title} onClose={close}>
          <SiteAddress {...publicSite} />
          <Card pupil={shown} className={inClass.name} site={publicSite.site} />
          <Button icon={Printer} label={t("classes.card.print")} href={`class/${inClass.id}/cards?pupil=${id}`} />
        </Dialog>
      )}
    </section>
  );
}

interface PupilActionsProps {
  report: PupilReport;
  classes: ClassSummary[];
  onChanged: () => void;
}

export function PupilActions({ report, classes, onChanged }: PupilActionsProps): JSX.Element {
  const { id, name } = report;
  const [isMoving, setMoving] = useState(false);
  const others = classes.filter((each) => each.id !== report.class.id);
  const change = (body: { name?: string; class?: string }): Promise<void> =>
    api().call("PUT pupils/:id", { id, body }).then(onChanged);

  async function remove(): Promise<void> {
    await api().call("DELETE pupils/:id", { id });
    toast(t("classes.remove.done"));
    navigate(`class/${report.class.id}`, "replaceState");
  }

  return (
    <Panel title={t("classes.thisPupil")}>
      <div class={`row wrap ${styles.actions}`}>
        <RenameButton label={t("classes.pupilName")} name={name} rename={(typed) => change({ name: typed })} />
        {others.length > 0 && (
          <Button icon={ArrowRightLeft} label={t("classes.move.label")} onClick={() => setMoving(true)} />
        )}
        <ConfirmButton
          danger
          icon={Trash2}
          label={t("classes.remove.label")}
          title={t("classes.remove.title", { name })}
          yes={t("classes.remove.yes")}
          onYes={() => remove().catch(toastFailure)}
        >
          <p>{t("classes.remove.text")}</p>
        </ConfirmButton>
      </div>
      {isMoving && others.length > 0 && (
        <MoveDialog classes={others} move={(to) => change({ class: to })} onClose={() => setMoving(false)} />
      )}
    </Panel>
  );
}

interface MoveProps {
  classes: ClassSummary[];
  move: (to: string) => Promise<void>;
  onClose: () => void;
}

function MoveDialog({ classes, move, onClose }: MoveProps): JSX.Element {
  const [to, setTo] = useState(classes[0]!.id);
  const { submit, isBusy, problem } = useSubmit(async () => {
    await move(to);
    onClose();
    toast(t("classes.move.done"));
  });
  return (
    <Dialog title={t("classes.move.label")} onClose={onClose}>
      <Form onSubmit={submit}>
        <p>{t("classes.move.text")}</p>
        <Select
          label={t("classes.move.to")}
          value={to}
          options={classes.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setTo}
        />
        {problem}
        <Button primary label={t("classes.move.yes")} aria-busy={isBusy} />
      </Form>
    </Dialog>
  );
}
