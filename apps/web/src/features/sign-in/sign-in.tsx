import {
  guessPass,
  parseCard,
  PASS_LENGTHS,
  type Credential,
  type Me,
  type PlayerTag,
  type Site,
} from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CAN_USE_PASSKEYS, provePasskey } from "../../account/passkeys.ts";
import { ProviderButton } from "../../account/provider-button.tsx";
import { SignOutButton } from "../../account/sign-out-button.tsx";
import { address, SITE } from "../../platform/address.ts";
import { api, guest, loadMe } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { IS_SHARED, setShared } from "../../platform/storage.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { CodeInput, Form } from "../../ui/form.tsx";
import { Problem } from "../../ui/notice.tsx";
import { SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { hideFragment } from "./fragment.ts";
import { useCard } from "./use-card.ts";
import { finishWith, onThisSite, useSignIn, type Finish } from "./use-sign-in.tsx";
import styles from "./sign-in.module.css";

interface Visit {
  site: Site;
  me: Me;
  credentials: Credential[];
  next: string;
  /** The address as it was opened, with any key in it. */
  opened: string;
  /** The device code or the key in the address, and its player or else why it has none. */
  link?: { pass: string; player?: PlayerTag; error?: unknown };
}

/** `/signin`, a personal link, or a device code's link. On a site for members, it also stands in for any other page. */
export default function SignInScreen({ code }: { code?: string }): JSX.Element {
  const loaded = useLoaded(async (): Promise<Visit> => {
    const { path, query } = address.value;
    const isOwnPage = /^(signin|device)\b/.test(path);
    const pass = code ?? (isOwnPage ? location.hash.slice(1) : "");
    const opened = location.href;
    const [site, me] = await Promise.all([loadSiteInfo(), loadMe()]);
    const [credentials, link] = await Promise.all([api().call("GET me/credentials"), pass ? lookUp(pass) : undefined]);
    // Not sooner, as a browser that has been signed out loads the page again at its first request.
    if (pass) hideFragment();
    const next = onThisSite(isOwnPage ? (query.get("next") ?? "me") : opened);
    return { site, me, credentials, link, next, opened };
  }, []);

  return (
    <SitePage title={t("signIn.title")}>
      <WhenLoaded loaded={loaded}>
        {(visit) => (
          <section class={`panel stack ${styles.panel}`}>
            {visit.site.needsSignIn && <h2>{t("signIn.forMembers", { site: visit.site.name ?? "Tilerace" })}</h2>}
            <div hidden={guest().isPupil}>
              <Switch label={t("signIn.shared")} value={IS_SHARED} onChange={(isOn) => reopen(visit, isOn)} />
              <p class="quiet small">
                {t(IS_SHARED && visit.site.provider ? "signIn.sharedProvider" : "signIn.sharedText")}
              </p>
            </div>
            {isSignedIn(visit) ? <SignedIn {...visit} /> : <Ways {...visit} />}
            {visit.site.requireSignIn.length > 0 && !visit.me.isMember && !visit.link?.player && (
              <p class="quiet">{t(visit.site.provider ? "signIn.orInvitation" : "signIn.byInvitation")}</p>
            )}
            {visit.site.needsSignIn && <TextLink label={t("player.data")} href="me" />}
          </section>
        )}
      </WhenLoaded>
    </SitePage>
  );
}

function reopen({ opened }: Visit, isShared: boolean): void {
  history.replaceState(null, "", opened);
  setShared(isShared);
}

function lookUp(pass: string): Promise<Visit["link"]> {
  return api()
    .call("POST sign-in/pass", { body: { pass } })
    .then(
      (player) => ({ pass, player }),
      (error: unknown) => ({ pass, error }),
    );
}

/** This browser's player would outlast its token. Someone else signs in only after they have signed out. */
function isSignedIn({ credentials, me, link }: Visit): boolean {
  return link?.player?.id === me.id || credentials.some(({ isCurrent, isRemovable }) => isCurrent && isRemovable);
}

function SignedIn({ site, me, credentials, link, next, opened }: Visit): JSX.Element {
  const other = link?.player?.id === me.id ? undefined : link?.player;
  const lacksAccount = !me.isMember && !me.class && !credentials.some(({ kind }) => kind === "provider");
  return (
    <>
      <p>{t("signIn.already", { name: guest().name })}</p>
      {site.needsSignIn && me.isMember && <Problem>{t("refusal.banned")}</Problem>}
      {link?.error !== undefined && <Problem>{failureText(link.error)}</Problem>}
      {other && <p>{t("signIn.othersLink", { name: other.name })}</p>}
      {!other && lacksAccount && <ProviderButton site={site} next={next} />}
      {!other && !site.needsSignIn && <Button label={t("pass.continue")} href={next} />}
      {/* The player's own link must not be waiting for the next person. */}
      <SignOutButton primary={other !== undefined} address={link && !other ? `${SITE}signin` : opened} />
    </>
  );
}

function finishWithPass(pass: string): Finish {
  const route = guessPass(pass).kind === "recovery" ? "POST me/recover" : "POST me/link";
  return (choice) => api().call(route, { body: { pass, ...choice } });
}

/** A link never signs in without a press, or any page could make its visitor somebody else. */
function Ways({ site, link, next }: Visit): JSX.Element {
  const { start, isBusy, feedback, showProblem } = useSignIn(next);
  const [typed, setTyped] = useState("");
  const cardNext = next === `${SITE}me` ? "" : next.slice(SITE.length);
  const card = useCard(cardNext);
  const isCard = parseCard(typed) !== undefined;

  function submit(): void {
    if (isCard) return void card.start(typed);
    const { kind, length } = guessPass(typed);
    const wanted = PASS_LENGTHS[kind];
    if (length === wanted) void start(() => finishWithPass(typed));
    else showProblem(t(`pass.wrongLength.${kind}`, { wanted, length }));
  }

  if (link?.player) {
    const label = t("signIn.continueAs", { name: link.player.name || guest().name });
    return (
      <>
        <Button primary large label={label} aria-busy={isBusy} onClick={() => start(() => finishWithPass(link.pass))} />
        {guessPass(link.pass).kind === "recovery" && <p class="quiet small">{t("signIn.linkInHistory")}</p>}
        {feedback}
      </>
    );
  }
  return (
    <>
      {link && !feedback && <Problem>{failureText(link.error)}</Problem>}
      <ProviderButton site={site} next={next} />
      {CAN_USE_PASSKEYS && (
        <Button label={t("signIn.withPasskey")} onClick={() => start(async () => finishWith(await provePasskey()))} />
      )}
      <Form onSubmit={submit}>
        <p>{t("pass.enterText")}</p>
        <CodeInput required label={t("pass.field")} value={typed} onText={setTyped} />
        <Button label={t("pass.continue")} aria-busy={isBusy || card.isBusy} />
      </Form>
      {isCard ? card.problem && <Problem>{card.problem}</Problem> : feedback}
      <TextLink label={t("signIn.card.title")} href={cardNext ? `card?next=${encodeURIComponent(cardNext)}` : "card"} />
    </>
  );
}
