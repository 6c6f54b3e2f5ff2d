import type { Deck } from "@tilerace/engine";
import { DECK_FORMATS, STARTER_PREFIX, type SettingsChange } from "@tilerace/protocol";
import { CopyPlus, Download, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOfDeck } from "../../games/decks/name.ts";
import { navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { AbuseReportButton } from "../../ui/abuse-report-button.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { language, t } from "../../platform/language/index.ts";
import { PairList } from "./pagination.tsx";
import { WithDeck } from "../../games/decks/with-deck.tsx";
import styles from "./deck.module.css";

/** Nobody is cut off by the winner, rude names are kept out, and no pupil takes over while the teacher's phone sleeps. */
const CLASS_SETTINGS: SettingsChange = { start: "host", everyoneFinishes: true, names: "filtered", standIns: false };

export default function DeckScreen({ id = "" }: { id?: string }): JSX.Element {
  return <WithDeck id={id}>{(deck) => <DeckPage deck={deck} />}</WithDeck>;
}

function DeckPage({ deck }: { deck: Deck }): JSX.Element {
  const { id, pairs } = deck;
  const { site } = usePublicSite();
  const { value: library } = useLoaded(() => api().call("GET decks"), []);
  const isOwn = library?.own.some((each) => each.id === id);
  const [isDeleting, setDeleting] = useState(false);

  const open = (settings: SettingsChange, query = ""): Promise<void> =>
    api()
      .openRoom({ settings: { ...settings, board: { deck: id } } })
      .then((code) => navigate(`r/${code}${query}`), toastFailure);

  return (
    <SitePage title={nameOfDeck(deck)}>
      <section class="panel stack">
        <div class={`row wrap ${styles.actions}`}>
          <button
            class="button primary large"
            onClick={() => open({ ...CLASS_SETTINGS, language: language.value }, "?lead")}
          >
            {t("decks.hostClass")}
          </button>
          <button class="button large" onClick={() => open({})}>
            {t("home.raceFriend")}
          </button>
          <a class="button large" href={`t?deck=${id}`}>
            {t("tournament.orHomework")}
          </a>
          <a class="button large" href={`play/link?deck=${id}`}>
            {t("decks.practise")}
          </a>
        </div>
        <p class="quiet">{t("decks.hostClassText")}</p>
      </section>

      <section class="panel stack">
        <h2>{t("decks.pairCount", { count: pairs.length })}</h2>
        <div class="row wrap">
          {isOwn && (
            <a class="button" href={`deck/${id}/edit`}>
              <Pencil aria-hidden />
              {t("decks.edit")}
            </a>
          )}
          <a class="button" href={`deck/${id}/copy`}>
            <CopyPlus aria-hidden />
            {t("decks.copy")}
          </a>
          <CopyButton text={`${site}deck/${id}`} label={t("invite.copy")} />
          {DECK_FORMATS.map((format) => (
            <a
              key={format}
              class="button"
              href={api().urlOf("GET decks/:id/export.:format", { id, format })}
              download
              aria-label={t("decks.export", { format: format.toUpperCase() })}
            >
              <Download aria-hidden />
              {format.toUpperCase()}
            </a>
          ))}
          {isOwn && (
            <button class="button danger" onClick={() => setDeleting(true)}>
              <Trash2 aria-hidden />
              {t("action.delete")}
            </button>
          )}
        </div>
        <PairList pairs={pairs} />
        <small class="quiet">{t(id.startsWith(STARTER_PREFIX) ? "decks.modelWritten" : "decks.private")}</small>
        {isOwn === false && !id.startsWith(STARTER_PREFIX) && <AbuseReportButton report={{ kind: "deck", id }} />}
      </section>
      <a class="text-link" href="decks">
        {t("decks.all")}
      </a>

      {isDeleting && (
        <Confirm
          title={t("action.delete")}
          yes={t("decks.deleteYes")}
          onYes={() =>
            api()
              .call("DELETE decks/:id", { id })
              .then(() => navigate("decks", "replaceState"), toastFailure)
          }
          onClose={() => setDeleting(false)}
        >
          <p>{t("decks.deleteText")}</p>
        </Confirm>
      )}
    </SitePage>
  );
}
