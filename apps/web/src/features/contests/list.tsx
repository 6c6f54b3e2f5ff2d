import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { WhenLoaded, SitePage } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { ContestList } from "../../race/results/contest-list.tsx";
import { Button } from "../../ui/button.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";

export default function ContestsScreen(): JSX.Element {
  const first = useLoaded(() => api().call("GET contests"), []);
  return (
    <SitePage title={t("contests.title")}>
      <section class="panel stack">
        <WhenLoaded loaded={first}>
          {(page) =>
            page.contests.length > 0 ? <ContestList first={page} /> : <p class="quiet">{t("contests.none")}</p>
          }
        </WhenLoaded>
        {first.value?.contests.length === 0 && <SignInHint text={t("signIn.missingEvents")} />}
      </section>
      <Button label={t("contests.new")} href="t" />
    </SitePage>
  );
}
