import { ApiError } from "@tilerace/client";
import type { Deck } from "@tilerace/engine";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { Loading, Notice } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";

/** A screen that needs a deck, or a page that says why there is none. */
export function WithDeck({ id, children }: { id: string; children: (deck: Deck) => JSX.Element }): JSX.Element {
  const { value, error } = useLoaded(() => api().call("GET decks/:id", { id }), [id]);
  if (value) return children(value);
  return error ? <DeckNotOpened error={error} /> : <Loading />;
}

export function DeckNotOpened({ error }: { error: unknown }): JSX.Element {
  const isGone = error instanceof ApiError && error.reason === "no-such-deck";
  return (
    <Notice
      emoji="books"
      title={t("decks.notOpened")}
      text={failureText(error)}
      retry={isGone ? undefined : () => location.reload()}
    >
      <a class="button" href="decks">
        {t("decks.all")}
      </a>
    </Notice>
  );
}
