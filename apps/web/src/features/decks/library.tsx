import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { WhenLoaded, SitePage } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { DeckCards } from "../../games/decks/deck-cards.tsx";
import { ClassesLink } from "./classes-link.tsx";
import { drafts } from "./drafts.ts";
import { UnsavedDrafts } from "./unsaved-drafts.tsx";
import { Button } from "../../ui/button.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";

export default function Library(): JSX.Element {
  const loaded = useLoaded(() => api().call("GET decks"), []);
  return (
    <SitePage title={t("decks.title")}>
      <section class="panel stack">
        <p>{t("decks.pitch")}</p>
        <Button primary large icon={Plus} label={t("decks.new")} href="decks/new" />
        <ClassesLink />
        {loaded.value?.own.length === 0 && <SignInHint text={t("signIn.missingDecks")} />}
      </section>
      <UnsavedDrafts drafts={drafts.value} />
      <WhenLoaded loaded={loaded}>
        {(library) => <DeckCards library={library} card={(id, content) => <a href={`deck/${id}`}>{content}</a>} />}
      </WhenLoaded>
    </SitePage>
  );
}
