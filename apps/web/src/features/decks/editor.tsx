import type { Pair } from "@tilerace/engine";
import {
  faultIn,
  uniquePairFilter,
  MAX_DECK_NAME_LENGTH,
  MAX_SIDE_LENGTH,
  MAX_PAIRS,
  normalizeText,
  type EditableDeck,
} from "@tilerace/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameOfCopy } from "../../games/decks/name.ts";
import { address, navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { failureText, reasonOf } from "../../ui/toasts.tsx";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { ConflictDialog } from "./conflict-dialog.tsx";
import { areDraftsUnstored, drafts, firstWordsOf, WAYS, type Draft, type StoredDraft } from "./drafts.ts";
import { Languages } from "./languages.tsx";
import { ListBox } from "../../ui/list-box.tsx";
import { ListPreview } from "./list-preview.tsx";
import { isBlank, PairRows } from "./pair-rows.tsx";
import { ConfirmDiscard, UnsavedDrafts } from "./unsaved-drafts.tsx";
import { useDraft, type DraftChange } from "./use-draft.ts";
import { useListImport } from "./use-list-import.ts";
import { Button } from "../../ui/button.tsx";
import { TextInput } from "../../ui/form.tsx";
import { useListener } from "../../ui/use-listener.ts";
import styles from "./editor.module.css";

interface EditorProps {
  first: Draft | StoredDraft;
  /** The deck to change. Without it, a new one is made. */
  id: string | undefined;
  /** Where Cancel leads. */
  back: string;
}

interface Destination {
  name: string;
  id?: string;
  revision?: string;
}

type Question = { type: "discard" | "unread-list" } | { type: "conflict"; saved?: EditableDeck };

/** The deck editor. Pairs are typed into a table, or imported from a list and added to it. */
export function Editor({ first, id, back }: EditorProps): JSX.Element {
  const { draft, change: changeDraft, close } = useDraft(first);
  const list = useListImport(draft.pasted);
  const [visit] = useState(address.peek().visit);
  const [problem, setProblem] = useState<{ text: string; row?: number }>();
  const [question, setQuestion] = useState<Question>();
  const [uploads, setUploads] = useState(0);
  const [isSaving, setSaving] = useState(false);

  const listed = list.imported?.pairs ?? [];
  const isListPending = list.isReading || list.isAsking;
  const isListReady = !isListPending && listed.length > 0;
  const hasText = draft.pasted.trim() !== "";
  const hasList = hasText || list.file !== undefined;
  /** True if saving would leave some of the list out. A chosen file takes priority over pasted text. */
  const isListLeftOut = list.file ? hasText || !isListReady : hasText && !isListReady;

  const rows = [...draft.pairs, ...listed].map(tidyPair);
  const filled = rows.filter((pair) => !isBlank(pair));
  const pairs = filled.filter(uniquePairFilter());
  const languages = draft.languages ?? list.imported?.languages;
  const listName = list.imported?.title ?? list.file?.name.replace(/\.\w+$/, "").slice(0, MAX_DECK_NAME_LENGTH);
  const name = normalizeText(draft.name) || listName || t("decks.untitled");

  function change(part: DraftChange): void {
    setProblem(undefined);
    changeDraft(part);
  }

  // A list moves to the table only once it has been read. Until then it stays as it is.
  useLayoutEffect(() => {
    if (draft.way !== "table" || !isListReady) return;
    changeDraft((before) => ({
      name: before.name || listName || "",
      pairs: [...before.pairs, ...listed],
      languages,
      pasted: "",
      moved: joinLines(before.moved, before.pasted),
    }));
    list.setFile(undefined);
  }, [draft.way, isListReady]);

  const isOnlyInMemory = draft.id !== undefined && areDraftsUnstored();
  const hasUnstoredWork = isOnlyInMemory || uploads > 0 || list.file !== undefined;
  useListener(window, ["beforeunload"], hasUnstoredWork && warnBeforeUnload);

  function leave(to: string): void {
    close();
    if (address.peek().visit === visit) navigate(to, "replaceState");
  }

  function validateAndSave(): void {
    const row = rows.findIndex((pair) => !isBlank(pair) && faultIn(pair));
    if (row >= 0) {
      changeDraft({ way: "table" });
      setProblem({ row, text: t(`decks.faults.${faultIn(rows[row]!)!}`, { row: row + 1, most: MAX_SIDE_LENGTH }) });
    } else if (isListLeftOut) setQuestion({ type: "unread-list" });
    else void save();
  }

  /** A draft without a revision sends an empty one, which conflicts, so it never overwrites without asking. */
  async function save(as: Destination = { name, id, revision: draft.revision ?? "" }): Promise<void> {
    setQuestion(undefined);
    setProblem(undefined);
    setSaving(true);
    try {
      const body = { name: as.name, pairs, languages };
      const deck = await (as.id === undefined
        ? api().call("POST decks/pairs", { body })
        : api().call("PUT decks/:id", { id: as.id, revision: as.revision, body }));
      leave(`deck/${deck.id}`);
    } catch (error) {
      await handleSaveError(error);
    }
    setSaving(false);
  }

  async function handleSaveError(error: unknown): Promise<void> {
    const reason = reasonOf(error);
    if (reason === "no-such-deck") return setQuestion({ type: "conflict" });
    if (reason !== "deck-changed") return setProblem({ text: failureText(error) });
    await api()
      .call("GET decks/:id/editable", { id: id! })
      .then((saved) => setQuestion({ type: "conflict", saved }), handleSaveError);
  }

  const dismiss = (): void => setQuestion(undefined);
  return (
    <SitePage title={t(id ? "decks.editTitle" : "decks.new")}>
      {!draft.id && <UnsavedDrafts drafts={drafts.value.filter(({ place }) => place === draft.place)} />}
      <fieldset class="stack" disabled={isSaving}>
        <section class="panel stack">
          {"changedAt" in first && (
            <p class={styles.warning}>{t("decks.resumed", { date: dateText(first.changedAt, language.value) })}</p>
          )}
          <label class="field">
            <span>{t("decks.name")}</span>
            <TextInput value={draft.name} placeholder={name} onText={(text) => change({ name: text })} />
          </label>
          <Choice
            label={t("decks.way")}
            value={draft.way}
            options={WAYS.map((value) => ({ value, label: t(`decks.ways.${value}`) }))}
            onChange={(way) => change({ way })}
          />
          {draft.way === "list" ? (
            <ListBox
              placeholder={`${t("lists.pasteHint")}\n\n${t("lists.example")}`}
              hint={t("lists.fileHint")}
              file={list.file}
              onFile={list.setFile}
              pasted={draft.pasted}
              onPaste={(pasted) => change({ pasted })}
            />
          ) : (
            <>
              {hasList && (
                <p class={styles.warning} role="status">
                  {t(list.isReading ? "decks.listComing" : "decks.listWaits")}
                </p>
              )}
              <PairRows
                pairs={draft.pairs}
                faulty={problem?.row}
                isUploading={uploads > 0}
                onUploads={(more) => setUploads((count) => count + more)}
                onChange={(edit) => change((before) => ({ pairs: edit(before.pairs) }))}
                onSwap={() => change(swapSides)}
                onList={(text) => change({ way: "list", pasted: joinLines(draft.pasted, text) })}
              />
            </>
          )}
          {draft.moved && (
            <details>
              <summary>{t("decks.moved")}</summary>
              <textarea class={styles.text} aria-label={t("decks.moved")} readOnly value={draft.moved} />
            </details>
          )}
        </section>
        {draft.way === "list" && <ListPreview list={list} />}
        {pairs.length > 0 && <Languages value={languages} onChange={(next) => change({ languages: next })} />}

        <div class={`stack ${styles.saveBar}`}>
          {problem && <Problem>{problem.text}</Problem>}
          {pairs.length > MAX_PAIRS && <Problem>{t("refusal.too-many-pairs")}</Problem>}
          {list.isAsking && <p role="status">{t("lists.answerFirst")}</p>}
          {isOnlyInMemory && <p role="status">{t("decks.unstored")}</p>}
          {uploads > 0 && <p role="status">{t("slide.uploading")}</p>}
          {filled.length > pairs.length && <small>{t("decks.repeats", { count: filled.length - pairs.length })}</small>}
          <div class="row">
            <Button
              primary
              large
              grow
              label={pairs.length > 0 ? t("decks.saveCount", { count: pairs.length }) : t("decks.save")}
              disabled={pairs.length === 0 || pairs.length > MAX_PAIRS || isListPending || uploads > 0}
              onClick={validateAndSave}
            />
            <Button
              large
              label={t("action.cancel")}
              onClick={() => (draft.id || hasList || uploads > 0 ? setQuestion({ type: "discard" }) : leave(back))}
            />
          </div>
        </div>
      </fieldset>

      {question?.type === "discard" && <ConfirmDiscard onYes={() => leave(back)} onClose={dismiss} />}
      {question?.type === "unread-list" && (
        <Confirm title={t("decks.leftOut")} yes={t("decks.leftOutYes")} onYes={() => save()} onClose={dismiss}>
          <p>{t("decks.leftOutText")}</p>
          {list.file && !isListReady && <b dir="auto">{list.file.name}</b>}
          {hasText && <b dir="auto">{firstWordsOf(draft.pasted)}…</b>}
        </Confirm>
      )}
      {question?.type === "conflict" && (
        <ConflictDialog
          saved={question.saved}
          onSaveNew={() => save({ name: name === question.saved?.name ? nameOfCopy(name) : name })}
          onReplace={(revision) => save({ name, id, revision })}
          onClose={dismiss}
        />
      )}
    </SitePage>
  );
}

function tidyPair({ a, b }: Pair): Pair {
  return { a: { ...a, text: normalizeText(a.text ?? "") }, b: { ...b, text: normalizeText(b.text ?? "") } };
}

function swapSides({ pairs, languages }: Draft): Partial<Draft> {
  return {
    pairs: pairs.map(({ a, b }) => ({ a: b, b: a })),
    languages: languages && { a: languages.b, b: languages.a },
  };
}

function joinLines(...texts: (string | undefined)[]): string {
  return texts.filter((text) => text?.trim()).join("\n");
}

function warnBeforeUnload(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
}
