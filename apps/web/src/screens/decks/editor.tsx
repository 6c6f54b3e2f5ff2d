import { SIDES, type Deck, type Hand, type Pair } from "@tilerace/engine";
import { DECK_LANGUAGES, faultIn, LONGEST_DECK_NAME, LONGEST_SIDE, tidy, type DeckContent } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOfDeck } from "../../boards/link/deck/name.ts";
import { go } from "../../browser/address.ts";
import { api } from "../../browser/guest.ts";
import { remembered, tabShelf } from "../../browser/storage.ts";
import { Choice, Select } from "../../controls/fields.tsx";
import { Problem } from "../../controls/notice.tsx";
import { SitePage } from "../../controls/site-page.tsx";
import { failureText } from "../../controls/toasts.tsx";
import { language, t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";
import { ListBox, ListPreview } from "./list-preview.tsx";
import { isBlank, PairRows } from "./pair-rows.tsx";
import { useList } from "./use-list.ts";
import { WithDeck } from "./with-deck.tsx";
import "../../styles/decks.css";

const WAYS = ["list", "table"] as const;

interface Draft extends DeckContent {
  /** The address that it was begun at. */
  place: string;
  way: (typeof WAYS)[number];
  pasted: string;
}

/** What has been typed outlasts a reload, and a press on Back. */
const kept = remembered<Draft | undefined>("deck.draft", undefined, tabShelf);

export function EditorScreen({ parts: [id, purpose] }: ScreenProps): JSX.Element {
  if (!id) return <Editor />;
  return <WithDeck id={id}>{(deck) => <Editor from={deck} id={purpose === "edit" ? deck.id : undefined} />}</WithDeck>;
}

/** With an `id` it changes that deck, and otherwise it makes one. A list that is being brought adds to the table. */
function Editor({ from, id }: { from?: Deck; id?: string }): JSX.Element {
  const place = location.pathname;
  const [draft, setDraft] = useState((): Draft => {
    if (kept.peek()?.place === place) return kept.peek()!;
    const name = from && (id ? from.name : t("decks.copyName", { name: nameOfDeck(from) }).slice(0, LONGEST_DECK_NAME));
    return {
      place,
      way: from ? "table" : "list",
      pasted: "",
      name: name ?? "",
      pairs: from?.pairs ?? [],
      languages: from?.languages,
    };
  });
  const [problem, setProblem] = useState<{ text: string; row?: number }>();
  const [isSaving, setSaving] = useState(false);
  const list = useList(draft.pasted);

  function change(part: Partial<Draft> | ((before: Draft) => Partial<Draft>)): void {
    setProblem(undefined);
    setDraft((before) => (kept.value = { ...before, ...(typeof part === "function" ? part(before) : part) }));
  }

  const pairs = [...draft.pairs, ...(list.imported?.pairs ?? [])];
  const languages = draft.languages ?? list.imported?.languages;
  const suggestedName = list.file?.name.replace(/\.\w+$/, "").slice(0, LONGEST_DECK_NAME) || t("decks.untitled");

  function showTable(): void {
    change({ way: "table", pairs, languages, pasted: "", name: draft.name || (list.file ? suggestedName : "") });
    list.setFile(undefined);
  }

  function leave(to: string): void {
    kept.value = undefined;
    go(to, "replaceState");
  }

  async function save(): Promise<void> {
    const tidied = pairs.map(tidyPair);
    const row = tidied.findIndex((pair) => !isBlank(pair) && faultIn(pair));
    if (row >= 0) {
      showTable();
      return setProblem({
        row,
        text: t(`decks.faults.${faultIn(tidied[row]!)!}`, { row: row + 1, most: LONGEST_SIDE }),
      });
    }

    setSaving(true);
    const content = {
      name: tidy(draft.name) || suggestedName,
      pairs: tidied.filter((pair) => !isBlank(pair)),
      languages,
    };
    await api()
      .saveDeck(content, id)
      .then(
        (deck) => leave(`deck/${deck.id}`),
        (error: unknown) => setProblem({ text: failureText(error) }),
      );
    setSaving(false);
  }

  const count = pairs.filter((pair) => !isBlank(pair)).length;
  return (
    <SitePage title={t(id ? "decks.editTitle" : "decks.new")}>
      <section class="panel stack">
        <label class="field">
          <span>{t("decks.name")}</span>
          <input
            type="text"
            dir="auto"
            value={draft.name}
            placeholder={suggestedName}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <Choice
          label={t("decks.way")}
          value={draft.way}
          options={WAYS.map((value) => ({ value, label: t(`decks.ways.${value}`) }))}
          onChange={(way) => (way === "table" ? showTable() : change({ way }))}
        />
        {draft.way === "list" ? (
          <ListBox list={list} pasted={draft.pasted} onPaste={(pasted) => change({ pasted })} />
        ) : (
          <PairRows
            pairs={draft.pairs}
            faulty={problem?.row}
            onChange={(edit) => change((before) => ({ pairs: edit(before.pairs) }))}
            onSwap={() =>
              change({
                pairs: pairs.map(({ a, b }) => ({ a: b, b: a })),
                languages: { a: languages?.b, b: languages?.a },
              })
            }
            onList={(pasted) => change({ way: "list", pasted })}
          />
        )}
      </section>
      {draft.way === "list" && <ListPreview list={list} />}
      {count > 0 && <Languages value={languages} onChange={(next) => change({ languages: next })} />}

      <div class="stack save-bar">
        {problem && <Problem>{problem.text}</Problem>}
        <div class="row">
          <button class="button primary large grow" disabled={count === 0 || isSaving || list.isReading} onClick={save}>
            {count > 0 ? t("decks.saveCount", { count }) : t("decks.save")}
          </button>
          <button class="button large" onClick={() => leave(from ? `deck/${from.id}` : "decks")}>
            {t("action.cancel")}
          </button>
        </div>
      </div>
    </SitePage>
  );
}

function tidyPair({ a, b }: Pair): Pair {
  return { a: { ...a, text: tidy(a.text ?? "") }, b: { ...b, text: tidy(b.text ?? "") } };
}

function Languages({
  value,
  onChange,
}: {
  value: Hand["languages"];
  onChange: (value: Hand["languages"]) => void;
}): JSX.Element {
  const names = new Intl.DisplayNames(language.value, { type: "language" });
  const options = [
    { value: "", label: t("decks.languageUnset") },
    ...DECK_LANGUAGES.map((tag) => ({ value: tag, label: names.of(tag)! })),
  ];
  return (
    <section class="panel stack">
      <p class="quiet">{t("decks.languageText")}</p>
      <div class="list-questions">
        {SIDES.map((side) => (
          <Select
            key={side}
            label={t(`decks.languages.${side}`)}
            value={value?.[side] ?? ""}
            options={options}
            onChange={(tag) => onChange({ ...value, [side]: tag || undefined })}
          />
        ))}
      </div>
    </section>
  );
}
