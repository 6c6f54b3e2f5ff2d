import type { Deck } from "@tilerace/engine";
import { SPREADSHEET_FORMATS, STARTER_PREFIX, type SettingsChange } from "@tilerace/protocol";
import { CopyPlus, Download, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { nameOfDeck } from "../../games/decks/name.ts";
import { navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { AbuseReportButton } from "../../ui/abuse-report-button.tsx";
import { Panel, SitePage } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { language, t } from "../../platform/language/index.ts";
import { ClassesLink } from "./classes-link.tsx";
import { PairList } from "./pagination.tsx";
import { WithDeck } from "../../games/decks/with-deck.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { openRoom } from "../../room/open-room.ts";
import styles from "./deck.module.css";
import { KeepOffer } from "../../account/keep-offer.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";

/** Everyone may finish, names are asked for and filtered, and no pupil becomes host while the teacher's phone sleeps. */
const CLASS_SETTINGS: SettingsChange = {
  start: "host",
  everyoneFinishes: true,
  names: "filtered",
  asksNames: true,
  standIns: false,
};

export default function DeckScreen({ id = "" }: { id?: string }): JSX.Element {
  return <WithDeck id={id}>{(deck) => <DeckPage deck={deck} />}</WithDeck>;
}

function DeckPage({ deck }: { deck: Deck }): JSX.Element {
  const { id, pairs } = deck;
  const { site } = usePublicSite();
  const { value: library } = useLoaded(() => api().call("GET decks"), []);
  const isOwn = library?.own.some((each) => each.id === id);
  const deleteDeck = (): Promise<void> =>
    api()
      .call("DELETE decks/:id", { id })
      .then(() => navigate("decks", "replaceState"), toastFailure);

  const open = (settings: SettingsChange, query = ""): Promise<void> =>
    openRoom({ settings: { ...settings, board: { deck: id } } }, query);

  return (
    <SitePage title={nameOfDeck(deck)}>
      <section class="panel stack">
        <div class={`row wrap ${styles.actions}`}>
          <Button
            primary
            large
            label={t("decks.hostClass")}
            onClick={() => open({ ...CLASS_SETTINGS, language: language.value }, "?lead")}
          />
          <Button large label={t("home.raceFriend")} onClick={() => open({})} />
          <Button large label={t("tournament.orHomework")} href={`t?deck=${id}`} />
          <Button large label={t("decks.practise")} href={`play/link?deck=${id}`} />
        </div>
        <p class="quiet">{t("decks.hostClassText")}</p>
        <ClassesLink deck={id} />
      </section>

      {isOwn && <KeepOffer moment="deck" subject={id} />}

      <Panel title={t("decks.pairCount", { count: pairs.length })}>
        <div class="row wrap">
          {isOwn && <Button icon={Pencil} label={t("decks.edit")} href={`deck/${id}/edit`} />}
          <Button icon={CopyPlus} label={t("decks.copy")} href={`deck/${id}/copy`} />
          <CopyButton text={`${site}deck/${id}`} label={t("invite.copy")} />
          {SPREADSHEET_FORMATS.map((format) => (
            <Button
              key={format}
              icon={Download}
              label={format.toUpperCase()}
              href={api().urlOf("GET decks/:id/export.:format", { id, format })}
              download
              aria-label={t("decks.export", { format: format.toUpperCase() })}
            />
          ))}
          {isOwn && (
            <ConfirmButton
              danger
              icon={Trash2}
              label={t("action.delete")}
              yes={t("decks.deleteYes")}
              onYes={deleteDeck}
            >
              <p>{t("decks.deleteText")}</p>
            </ConfirmButton>
          )}
        </div>
        <PairList pairs={pairs} />
        <small class="quiet">{t(id.startsWith(STARTER_PREFIX) ? "decks.modelWritten" : "decks.private")}</small>
        {isOwn === false && !id.startsWith(STARTER_PREFIX) && <AbuseReportButton report={{ kind: "deck", id }} />}
      </Panel>
      {library?.own.length === 0 && !id.startsWith(STARTER_PREFIX) && <SignInHint text={t("signIn.ownDeck")} />}
      <TextLink label={t("decks.all")} href="decks" />
    </SitePage>
  );
}
