import { MAX_CLASSES, type ClassSummary } from "@tilerace/protocol";
import type { JSX } from "preact";
import { KeepOffer } from "../../account/keep-offer.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";
import { navigate } from "../../platform/address.ts";
import { api, loadMe } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { TextInput } from "../../ui/form.tsx";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { reasonOf } from "../../ui/toasts.tsx";
import { NamesForm } from "./names-form.tsx";
import { useNameList } from "./use-name-list.ts";
import { useReloaded } from "./use-reloaded.ts";
import styles from "./rows.module.css";

/** A teacher's classes, and the form for a new one. */
export default function ClassesScreen(): JSX.Element {
  const loaded = useReloaded(() => api().call("GET classes"));
  return (
    <SitePage title={t("classes.title")}>
      <WhenLoaded loaded={loaded}>
        {({ classes }) => (
          <>
            {classes[0] && <KeepOffer moment="class" subject={classes[0].id} />}
            <section class="panel stack">
              {classes.length > 0 ? (
                <ClassList classes={classes} />
              ) : (
                <>
                  <p>{t("classes.pitch")}</p>
                  <SignInHint text={t("classes.missing")} />
                </>
              )}
            </section>
            <Panel title={t("classes.new")}>
              {classes.length < MAX_CLASSES ? <NewClass /> : <p>{t("refusal.too-many-classes")}</p>}
            </Panel>
          </>
        )}
      </WhenLoaded>
    </SitePage>
  );
}

function ClassList({ classes }: { classes: ClassSummary[] }): JSX.Element {
  return (
    <ul class={styles.rows} aria-label={t("classes.title")}>
      {classes.map(({ id, name, pupils }) => (
        <li key={id}>
          <a href={`class/${id}`}>
            <b>
              <bdi>{name}</bdi>
            </b>
            <span class="quiet">{t("classes.pupilCount", { count: pupils })}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function NewClass(): JSX.Element {
  const list = useNameList("new");
  const name = list.draft.name ?? list.preview?.title ?? "";

  async function create(pupils: string[]): Promise<void> {
    // A second teacher then sees her name.
    await loadMe();
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const post = (zone?: string): Promise<{ id: string }> =>
      api().call("POST classes", { body: { name, pupils, timeZone: zone } });
    // She cannot mend a zone that the server does not know, such as a browser's "Etc/Unknown".
    const { id } = await post(timeZone).catch((error: unknown) =>
      reasonOf(error) === "bad-time-zone" ? post() : Promise.reject(error),
    );
    list.discard();
    navigate(`class/${id}`);
  }

  return (
    <>
      <label class="field">
        <span>{t("classes.name")}</span>
        <TextInput autocomplete="off" value={name} onText={(typed) => list.change({ name: typed })} />
      </label>
      <NamesForm
        list={list}
        label={(count) => (count > 0 ? t("classes.createWith", { count }) : t("classes.create"))}
        save={create}
      />
    </>
  );
}
