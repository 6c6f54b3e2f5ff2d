import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SignOutButton } from "../../account/sign-out-button.tsx";
import { address, SITE } from "../../platform/address.ts";
import { guest } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { erasure } from "../../platform/storage.ts";
import { Button } from "../../ui/button.tsx";
import { CodeInput, Form } from "../../ui/form.tsx";
import { Loading, Problem } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { hideFragment } from "./fragment.ts";
import { useCard } from "./use-card.ts";
import styles from "./sign-in.module.css";

const ENDINGS = { "card-replaced": "signIn.card.replaced", "pupil-removed": "signIn.card.removed" } as const;

/** `/card`, where a pupil types their code, and a card's link, which needs no press. */
export default function CardScreen(): JSX.Element {
  const { start, isBusy, problem } = useCard(address.value.query.get("next") ?? undefined);
  const [link] = useState(location.hash && location.href);
  const [typed, setTyped] = useState("");

  useLoaded(async (cancel) => {
    if (!link) return;
    const site = await loadSiteInfo().catch(console.warn);
    // The access code's page takes over, and then loads this address again.
    if (cancel.aborted || (site && "needsAccess" in site)) return;
    hideFragment();
    await start(link);
  }, []);

  if (link && !typed && !problem) return <Loading />;
  const ending = erasure === "card-replaced" || erasure === "pupil-removed" ? t(ENDINGS[erasure]) : undefined;
  const canRetry = link && !typed && problem !== t("refusal.bad-card") && problem !== t("signIn.card.malformed");
  return (
    <SitePage title={t("signIn.card.name")}>
      <section class={`panel stack ${styles.panel}`}>
        {ending && !problem && <Problem>{ending}</Problem>}
        <Form onSubmit={() => start(typed)}>
          <p>{t("signIn.card.text")}</p>
          <CodeInput required autofocus label={t("signIn.card.code")} value={typed} onText={setTyped} />
          <Button primary={!canRetry} large label={t("signIn.title")} aria-busy={isBusy} />
        </Form>
        {problem && <Problem>{problem}</Problem>}
        {canRetry && <Button primary label={t("action.retry")} onClick={() => start(link)} />}
      </section>
      {guest().isPupil && (
        <section class={`panel stack ${styles.panel}`}>
          <p>{t("signIn.already", { name: guest().name })}</p>
          <Button label={t("signIn.card.myClass")} href="my-class" />
          <SignOutButton address={`${SITE}card`} />
        </section>
      )}
    </SitePage>
  );
}
