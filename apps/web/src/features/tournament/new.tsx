import { FORMAT_NAMES, GAMES, MODES, type Deck, type FormatName } from "@tilerace/engine";
import {
  changeSettings,
  changeWithDeck,
  classicSettings,
  MAX_TITLE_LENGTH,
  type ClassSummary,
  type RoomSettings,
} from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SignInHint } from "../../account/sign-in-link.tsx";
import { WithDeck } from "../../games/decks/with-deck.tsx";
import { address, navigate } from "../../platform/address.ts";
import { api, loadMe } from "../../platform/guest.ts";
import { language, t } from "../../platform/language/index.ts";
import { describeSettings } from "../../room/describe-settings.ts";
import { BoardAndRules } from "../../room/more-settings.tsx";
import { Presets } from "../../room/race-settings.tsx";
import { useLocalSettings } from "../../room/use-local-settings.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { Choice } from "../../ui/fields.tsx";
import { TextInput } from "../../ui/form.tsx";
import { Loading, Notice, Problem } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ClassFields, DeckField, type Audience } from "./class-fields.tsx";
import { toastFailureIn } from "./failures.ts";
import { HomeworkFields, requestFor, USUAL_HOMEWORK } from "./homework/fields.tsx";
import { LiveFields, type LivePlan } from "./live-fields.tsx";
import { OpenLessons } from "./open-lessons.tsx";
import readyButtonStyles from "../../room/ready-button.module.css";
import tournamentStyles from "./tournament.module.css";

const EMOJI: Record<FormatName, string> = { rounds: "sprint", knockout: "trophy", arena: "fire", challenge: "books" };

/** The address can choose the `class`, the `deck`, the `format`, and boards dealt by `need`. */
export default function NewTournament(): JSX.Element {
  const { query } = address.value;
  const [deckId, classId] = [query.get("deck"), query.get("class")];
  const { value, error } = useLoaded(() => api().call("GET classes"), []);
  if (!value && !error) return <Loading />;

  // Without a class it can still be opened while the database is down.
  const classes = value?.classes ?? [];
  if (classId && !classes.some(({ id }) => id === classId)) {
    return error ? (
      <Notice title={t("notice.offline")} text={failureText(error)} retry={() => location.reload()} />
    ) : (
      <Notice emoji="lock" title={t("classEvent.notFound")} text={t("refusal.no-such-class")}>
        <SignInHint text={t("classEvent.ownClass")} />
      </Notice>
    );
  }
  if (!deckId) return classId ? <FormOnLatestDeck classes={classes} /> : <EventForm classes={classes} />;
  return <WithDeck id={deckId}>{(deck) => <EventForm classes={classes} deck={deck} />}</WithDeck>;
}

/** A class is there to learn, so its first lesson begins with the deck that the teacher saved last. */
function FormOnLatestDeck({ classes }: { classes: ClassSummary[] }): JSX.Element {
  const { value, error } = useLoaded(async () => {
    const [latest] = (await api().call("GET decks")).own;
    return { deck: latest && (await api().call("GET decks/:id", { id: latest.id })) };
  }, []);
  return value || error ? <EventForm classes={classes} deck={value?.deck} /> : <Loading />;
}

/** In a duel, the winner would wait for the loser. */
function letsEveryoneFinish(format: FormatName): boolean {
  return format === "rounds" || format === "challenge";
}

/** Defaults for a class: everyone may finish, and rude names are filtered. */
function usualSettings(format: FormatName, deck: Deck | undefined): RoomSettings {
  const change = { everyoneFinishes: letsEveryoneFinish(format), names: "filtered" } as const;
  const settings = changeSettings(undefined, deck ? changeWithDeck(undefined, change, deck) : change);
  return settings.ok ? settings.value : classicSettings(GAMES[0]);
}

function EventForm({ classes, deck }: { classes: ClassSummary[]; deck?: Deck }): JSX.Element {
  const { query } = address.value;
  const [format, setFormat] = useState(FORMAT_NAMES.find((name) => name === query.get("format")) ?? "rounds");
  const [title, setTitle] = useState("");
  const [audience, setAudience] = useState<Audience>({
    classes,
    classId: query.get("class") ?? "",
    byNeed: query.has("need"),
  });
  const [live, setLive] = useState<LivePlan>({ teams: 2 });
  const [homework, setHomework] = useState(USUAL_HOMEWORK);
  const [isOpening, setOpening] = useState(false);
  const draft = useLocalSettings(() => usualSettings(format, deck));
  const { settings, change, problem } = draft;
  const { classId } = audience;
  const [isHomework, hasDeck] = [format === "challenge", settings.board.deck !== undefined];

  function pickFormat(next: FormatName): void {
    setFormat(next);
    setLive({ teams: live.teams });
    const { mode } = settings.rules;
    const alone = { teams: false, items: false, mode: MODES[mode].sharesBoard ? "race" : mode } as const;
    change({ everyoneFinishes: letsEveryoneFinish(next), ...(next === "challenge" && { rules: alone }) });
  }

  async function open(): Promise<void> {
    if (isOpening) return;
    setOpening(true);
    // So that the operator and a co-host see a name.
    await loadMe().catch(console.warn);
    const body = {
      format,
      title,
      settings: { ...settings, language: language.value },
      ...(classId && { class: classId, byNeed: audience.byNeed && hasDeck }),
      ...(isHomework ? requestFor(homework) : live),
    };
    try {
      const { code } = await api().call("POST tournaments", { body });
      // With a date it runs already. If this fails, its page says so, and has Start.
      if (isHomework && homework.date === undefined)
        await api().call("POST tournaments/:code/start", { code }).catch(toastFailureIn(format));
      // Back must not lead to a form that would set it again.
      navigate(`t/${code}`, "replaceState");
    } catch (error) {
      toastFailureIn(format)(error);
    }
    setOpening(false);
  }

  const [heading, action] = isHomework
    ? [t("homework.new"), t("homework.set")]
    : classId
      ? [t("classEvent.new"), t("classEvent.open")]
      : [t("tournament.new"), t("tournament.open")];
  return (
    <SitePage title={heading}>
      {classId && !isHomework && <OpenLessons classId={classId} />}
      <div class="two-columns">
        <section class={`panel stack ${tournamentStyles.formats}`}>
          {!isHomework && (
            <Choice
              label={t("tournament.format")}
              value={format}
              options={FORMAT_NAMES.map((value) => ({
                value,
                label: t(`tournament.formats.${value}.name`),
                picture: <Emoji name={EMOJI[value]} />,
              }))}
              onChange={pickFormat}
            />
          )}
          <p>{t(`tournament.formats.${format}.text`)}</p>
          <ClassFields audience={audience} hasDeck={hasDeck} onChange={setAudience} />
          {(classId || isHomework) && <DeckField draft={draft} />}
          {classId && !hasDeck && !audience.byNeed && <small class="highlight">{t("classEvent.noDeckText")}</small>}
          <label class="field">
            <span>{t("tournament.title")}</span>
            <TextInput maxLength={MAX_TITLE_LENGTH} value={title} onText={setTitle} />
          </label>
          {format === "challenge" ? (
            <HomeworkFields plan={homework} draft={draft} hasClass={classId !== ""} onChange={setHomework} />
          ) : (
            <LiveFields format={format} plan={live} draft={draft} hasClass={classId !== ""} onChange={setLive} />
          )}
        </section>
        <section class="panel stack">
          <Presets draft={draft} isAlone={isHomework} />
          <p class="quiet">{describeSettings(settings).join(" · ")}</p>
          <BoardAndRules draft={draft} isAlone={isHomework} />
        </section>
      </div>
      <div class={readyButtonStyles.readyBar}>
        {problem && <Problem>{t(`refusal.${problem}`)}</Problem>}
        <Button primary large label={action} aria-busy={isOpening} onClick={open} />
      </div>
      <div class="row wrap">
        {isHomework && <TextLink label={t("homework.liveInstead")} onClick={() => pickFormat("rounds")} />}
        {classId && <TextLink label={t("classEvent.toClass")} href={`class/${classId}`} />}
        <TextLink label={t("contests.title")} href="contests" />
      </div>
    </SitePage>
  );
}
