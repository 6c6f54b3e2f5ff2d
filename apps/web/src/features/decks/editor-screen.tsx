import type { JSX } from "preact";
import { nameOfCopy, nameOfDeck } from "../../games/decks/name.ts";
import { api } from "../../platform/guest.ts";
import { Loading, Notice } from "../../ui/notice.tsx";
import { failureText, reasonOf } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { draftOpenAt, type Draft } from "./drafts.ts";
import { Editor } from "./editor.tsx";
import { DeckNotOpened } from "../../games/decks/with-deck.tsx";
import { Button } from "../../ui/button.tsx";

export default function EditorScreen({ deck, purpose }: { deck?: string; purpose?: string }): JSX.Element {
  const id = deck?.toLowerCase();
  const { value: draft, error } = useLoaded(() => firstDraft(id, purpose), []);
  if (draft)
    return <Editor first={draft} id={purpose === "edit" ? id : undefined} back={id ? `deck/${id}` : "decks"} />;
  if (!error) return <Loading />;
  if (reasonOf(error) !== "not-your-deck") return <DeckNotOpened error={error} />;
  return (
    <Notice emoji="books" title={t("decks.notYours")} text={failureText(error)}>
      <Button primary label={t("decks.copy")} href={`deck/${id}/copy`} />
      <Button label={t("decks.seeDeck")} href={`deck/${id}`} />
    </Notice>
  );
}

/** A stored draft opens without a request, so it still opens if its deck was deleted. */
async function firstDraft(id: string | undefined, purpose: string | undefined): Promise<Draft> {
  const place = id ? `deck/${id}/${purpose}` : "decks/new";
  const stored = draftOpenAt(place);
  if (stored) return stored;
  if (!id) return { place, way: "list", pasted: "", name: "", pairs: [] };

  if (purpose === "edit") {
    const { name, pairs, languages, revision } = await api().call("GET decks/:id/editable", { id });
    return { place, way: "table", pasted: "", name, pairs, languages, revision };
  }
  const deck = await api().call("GET decks/:id", { id });
  const { pairs, languages } = deck;
  return { place, way: "table", pasted: "", name: nameOfCopy(nameOfDeck(deck)), pairs, languages };
}
