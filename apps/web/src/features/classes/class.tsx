import type { ClassProgress, ClassView, ConfusedPair } from "@tilerace/protocol";
import { Printer, Trash2, UserPlus } from "lucide-preact";
import type { JSX } from "preact";
import { KeepOffer } from "../../account/keep-offer.tsx";
import { navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Panel } from "../../ui/site-page.tsx";
import { toast } from "../../ui/toasts.tsx";
import { AssignmentList, ClassStatus } from "./assignments.tsx";
import { Grid } from "./grid.tsx";
import { Invitation, invitationTo } from "./invitation.tsx";
import { MissedPairs } from "./missed-pairs.tsx";
import { RenameButton } from "./rename-button.tsx";
import { TeacherPage } from "./teacher-page.tsx";
import { Teachers } from "./teachers.tsx";
import { isClosed, useReloaded } from "./use-reloaded.ts";
import { useSubmit } from "./use-submit.tsx";
import styles from "./rows.module.css";

interface ClassData {
  view: ClassView;
  progress: ClassProgress;
  missed: ConfusedPair[];
}

async function loadClass(id: string): Promise<ClassData> {
  const [view, progress, { missed }] = await Promise.all([
    api().call("GET classes/:id", { id }),
    api().call("GET classes/:id/progress", { id }),
    api().call("GET classes/:id/missed", { id }),
  ]);
  return { view, progress, missed };
}

export default function ClassScreen({ id = "" }: { id?: string }): JSX.Element {
  const loaded = useReloaded(() => loadClass(id));
  const secret = invitationTo(id);
  if (secret && isClosed(loaded.error)) return <Invitation id={id} secret={secret} />;

  return (
    <TeacherPage
      loaded={loaded}
      title={({ view }) => view.name}
      parent={() => ({ label: t("classes.title"), href: "classes" })}
    >
      {(data) => (
        <>
          <KeepOffer moment="class" subject={id} />
          {data.view.pupils.length > 0 && <Work {...data} />}
          <Pupils {...data} />
          <MissedPairs missed={data.missed} of="class" />
          <div class="two-columns">
            <Teachers view={data.view} onChanged={loaded.reload} />
            <ClassActions view={data.view} onChanged={loaded.reload} />
          </div>
        </>
      )}
    </TeacherPage>
  );
}

function hasWork({ view, progress }: Pick<ClassData, "view" | "progress">): boolean {
  return view.assignments.length > 0 || progress.pupils.some(({ total }) => total.boards > 0);
}

/** What to do next, and what has been set so far. */
function Work({ view, progress, missed }: ClassData): JSX.Element {
  const { id, pupils, assignments } = view;
  const hasBegun = hasWork({ view, progress });
  const needsCards = !hasBegun && pupils.every(({ signedInAt }) => signedInAt === undefined);
  const deck = assignments.find((each) => each.deck)?.deck ?? missed[0]?.deck;
  const formFor = (query: string): string => `t?class=${id}&${query}${deck ? `&deck=${deck.id}` : ""}`;

  return (
    <>
      {needsCards && (
        <Panel title={t("classes.first.title")}>
          <p>{t("classes.first.text")}</p>
          <Button primary large icon={Printer} label={t("classes.cards.print")} href={`class/${id}/cards`} />
        </Panel>
      )}
      <Panel title={t("classes.work")}>
        <div class={`row wrap ${styles.actions}`}>
          <Button
            primary={!needsCards}
            large={!needsCards}
            label={t("classes.startLesson")}
            href={formFor("format=rounds")}
          />
          {hasBegun && (
            <Button large emoji="aim" label={t("classes.raceOnNeed")} href={formFor("format=rounds&need")} />
          )}
          <Button large={!needsCards} label={t("classes.setHomework")} href={formFor("format=challenge")} />
        </div>
        {assignments.length > 0 && (
          <AssignmentList label={t("classes.work")} assignments={assignments}>
            {(assignment) => <ClassStatus assignment={assignment} />}
          </AssignmentList>
        )}
      </Panel>
    </>
  );
}

/** Their names, which become the grid once there is any work. */
function Pupils({ view, progress }: ClassData): JSX.Element {
  const { id, pupils } = view;
  const isEmpty = pupils.length === 0;
  return (
    <Panel title={t("classes.pupilCount", { count: pupils.length })}>
      {!isEmpty && hasWork({ view, progress }) ? (
        <Grid view={view} progress={progress} />
      ) : (
        !isEmpty && (
          <ul class="chips" aria-label={t("classes.pupils")}>
            {pupils.map((pupil) => (
              <li key={pupil.id}>
                <a href={`pupil/${pupil.id}`} dir="auto" translate={false}>
                  {pupil.name}
                </a>
              </li>
            ))}
          </ul>
        )
      )}
      <div class="row wrap">
        <Button primary={isEmpty} icon={UserPlus} label={t("classes.add")} href={`class/${id}/add`} />
        {!isEmpty && <Button icon={Printer} label={t("classes.cards.title")} href={`class/${id}/cards`} />}
      </div>
    </Panel>
  );
}

function ClassActions({
  view: { id, name, pupils },
  onChanged,
}: {
  view: ClassView;
  onChanged: () => void;
}): JSX.Element {
  const deletion = useSubmit(async () => {
    await api().call("DELETE classes/:id", { id });
    toast(t("classes.delete.done"));
    navigate("classes", "replaceState");
  });

  return (
    <Panel title={t("classes.thisClass")}>
      <div class={`row wrap ${styles.actions}`}>
        <RenameButton
          label={t("classes.name")}
          name={name}
          rename={(typed) =>
            api()
              .call("PUT classes/:id", { id, body: { name: typed } })
              .then(onChanged)
          }
        />
        <ConfirmButton
          danger
          icon={Trash2}
          label={t("classes.delete.label")}
          title={t("classes.delete.title", { name })}
          yes={t("classes.delete.yes")}
          disabled={deletion.isBusy}
          onYes={deletion.submit}
        >
          <p>{t("classes.delete.text", { count: pupils.length })}</p>
          <p>{t("classes.delete.kept")}</p>
        </ConfirmButton>
      </div>
      {deletion.isBusy && <p role="status">{t("classes.delete.busy")}</p>}
      {deletion.problem}
    </Panel>
  );
}
