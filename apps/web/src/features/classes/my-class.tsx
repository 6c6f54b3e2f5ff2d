import type { Millis } from "@tilerace/engine";
import type { DeckKnowledge, PupilHome } from "@tilerace/protocol";
import { LogOut } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SignOutButton } from "../../account/sign-out-button.tsx";
import { nameOfDeck } from "../../games/decks/name.ts";
import { navigate, SITE } from "../../platform/address.ts";
import { api, guest } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Loading, Notice, Problem } from "../../ui/notice.tsx";
import { Panel, SitePage } from "../../ui/site-page.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { AssignmentList, dueText, isHomework, MarkStatus, titleOf } from "./assignments.tsx";
import { Shortened } from "./shortened.tsx";
import { isClosed, useReloaded } from "./use-reloaded.ts";
import rowStyles from "./rows.module.css";
import styles from "./my-class.module.css";

const REFRESH_PAUSE: Millis = 4000;

type OwnAssignment = PupilHome["assignments"][number];

/** A pupil's home. */
export default function MyClass(): JSX.Element {
  const { value: home, error, reload } = useReloaded(() => api().call("GET me/class"), { pause: REFRESH_PAUSE });
  const needsCard = isClosed(error);
  useEffect(() => {
    if (needsCard) navigate("card", "replaceState");
  }, [needsCard]);
  if (!home)
    return error && !needsCard ? (
      <Notice title={t("classes.notLoaded")} text={failureText(error)} retry={reload} />
    ) : (
      <Loading />
    );

  // An older lesson that is still open is most likely one that the teacher forgot to end.
  const [lesson, ...older] = home.assignments.filter((each) => !isHomework(each) && each.phase !== "over");
  const homework = home.assignments.filter(({ mark }) => mark);
  const due = homework.filter(isDue).toSorted((one, other) => (one.deadline ?? 0) - (other.deadline ?? 0));
  const past = homework.filter((each) => !isDue(each));

  return (
    <SitePage title={home.class.name}>
      <div class="row spread">
        <h2 class={`row ${styles.name}`}>
          <Avatar face={guest().avatar} />
          <bdi translate={false}>{home.name}</bdi>
        </h2>
        <SignOutButton icon={LogOut} address={`${SITE}card`} />
      </div>
      {error !== undefined && <Problem>{failureText(error)}</Problem>}
      <div class={styles.lesson} aria-live="polite">
        {lesson ? (
          <a class="button primary" href={`t/${lesson.code}`}>
            {t("classes.own.join")}
            {(lesson.title || lesson.deck) && <bdi>{titleOf(lesson)}</bdi>}
          </a>
        ) : (
          <p class="quiet center">{t("classes.own.noLesson")}</p>
        )}
      </div>
      <Panel title={t("classes.own.due")}>
        {due.length === 0 ? (
          <p class="quiet">{t("classes.own.nothingDue")}</p>
        ) : (
          <ul class={rowStyles.rows} aria-label={t("classes.own.due")}>
            {due.map((each) => (
              <DueHomework key={each.id} homework={each} isNext={!lesson && each === due[0]} />
            ))}
          </ul>
        )}
      </Panel>
      <Decks latest={home.assignments.find(({ deck }) => deck)?.deck?.id} />
      {older.length > 0 && (
        <Panel title={t("classes.own.otherLessons")}>
          <AssignmentList label={t("classes.own.otherLessons")} assignments={older}>
            {({ phase }) => <span class="tag">{t(`classes.phases.${phase}`)}</span>}
          </AssignmentList>
        </Panel>
      )}
      {past.length > 0 && (
        <Panel title={t("classes.own.past")}>
          <AssignmentList label={t("classes.own.past")} assignments={past}>
            {({ mark, boards }) => <MarkStatus mark={mark!} boards={boards} />}
          </AssignmentList>
        </Panel>
      )}
    </SitePage>
  );
}

/** Its status does not say: homework that is done may have been given another try. */
function isDue(homework: OwnAssignment): boolean {
  return homework.phase !== "over" && homework.mark!.boardsLeft > 0;
}

function DueHomework({ homework, isNext }: { homework: OwnAssignment; isNext: boolean }): JSX.Element {
  const { code, boards, deadline, mark } = homework;
  const [title, done] = [titleOf(homework), boards - mark!.boardsLeft];
  const isNewTry = done === 0 && mark!.tries !== undefined;
  const label = t(
    isNewTry ? "action.retry" : mark!.status === "not-started" ? "classes.own.start" : "classes.own.goOn",
  );
  return (
    <li>
      <div>
        <span>
          <b>
            <bdi>{title}</bdi>
          </b>
          {deadline !== undefined && <small>{dueText(deadline)}</small>}
          <progress value={done} max={boards} aria-hidden />
          <small class="quiet">{t("classes.boardsDone", { done, count: boards })}</small>
        </span>
        <Button large primary={isNext} label={label} aria-label={`${label}: ${title}`} href={`t/${code}`} />
      </div>
    </li>
  );
}

/** The deck that the class was set last comes first. What is due is costly to work out, so it is not polled. */
function Decks({ latest }: { latest: string | undefined }): JSX.Element | null {
  const { value } = useReloaded(() => api().call("GET me/class/decks"), { inputs: [latest] });
  if (!value?.decks.length) return null;
  return (
    <Panel title={t("classes.own.practice")}>
      <Shortened items={value.decks.toSorted((one, other) => Number(other.id === latest) - Number(one.id === latest))}>
        {(shown) => (
          <ul class={rowStyles.rows} aria-label={t("classes.own.practice")}>
            {shown.map((deck) => (
              <Practice key={deck.id} deck={deck} />
            ))}
          </ul>
        )}
      </Shortened>
    </Panel>
  );
}

function Practice({ deck }: { deck: DeckKnowledge }): JSX.Element {
  const { id, pairs, seen, due } = deck;
  const [name, label] = [nameOfDeck(deck), t("classes.own.practise")];
  const needs = [
    due > 0 && t("classes.own.toReview", { count: due }),
    seen < pairs && t("classes.own.toLearn", { count: pairs - seen }),
  ];
  return (
    <li>
      <div>
        <span>
          <b>
            <bdi>{name}</bdi>
          </b>
          <small class={due > 0 ? "highlight" : "quiet"}>
            {needs.filter(Boolean).join(" · ") || t("classes.own.known")}
          </small>
        </span>
        <Button label={label} aria-label={`${label}: ${name}`} href={`play/link?deck=${id}`} />
      </div>
    </li>
  );
}
