import type { ClassView } from "@tilerace/protocol";
import { Printer } from "lucide-preact";
import type { JSX } from "preact";
import { address, SITE } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { Card } from "./card.tsx";
import { SiteAddress } from "./site-address.tsx";
import { TeacherPage } from "./teacher-page.tsx";
import { useReloaded } from "./use-reloaded.ts";
import styles from "./cards.module.css";

/** A class's cards, to print: all of them, or one for each `pupil` in the query. */
export default function CardsScreen({ id = "" }: { id?: string }): JSX.Element {
  const loaded = useReloaded(() => api().call("GET classes/:id", { id }));
  return (
    <TeacherPage
      loaded={loaded}
      title={() => t("classes.cards.title")}
      parent={({ name }) => ({ label: name, href: `class/${id}` })}
    >
      {(view) => <Cards view={view} />}
    </TeacherPage>
  );
}

function Cards({ view: { id, name, pupils } }: { view: ClassView }): JSX.Element {
  const publicSite = usePublicSite();
  const { site } = publicSite;
  const wanted = address.value.query.getAll("pupil");
  const shown = pupils.filter((pupil) => wanted.length === 0 || wanted.includes(pupil.id));

  return (
    <>
      <section class="panel stack">
        <p>{t(shown.length > 0 ? "classes.cards.text" : "classes.cards.none")}</p>
        <SiteAddress {...publicSite} />
        {site !== SITE && <p class="quiet">{t("classes.cards.address", { site })}</p>}
        {shown.length > 0 && (
          <Button
            primary
            large
            icon={Printer}
            label={t("classes.cards.printCount", { count: shown.length })}
            onClick={() => print()}
          />
        )}
        {shown.length < pupils.length && <TextLink label={t("classes.cards.all")} href={`class/${id}/cards`} />}
      </section>
      <div class={styles.sheet}>
        {shown.map((pupil) => (
          <Card key={pupil.id} pupil={pupil} className={name} site={site} />
        ))}
      </div>
    </>
  );
}
