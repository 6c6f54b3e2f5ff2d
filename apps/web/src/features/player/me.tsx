import { FORMER_ACCOUNT_DAYS, type Me as MeData, type Site } from "@tilerace/protocol";
import { Trash2, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SignOutButton } from "../../account/sign-out-button.tsx";
import { SITE } from "../../platform/address.ts";
import { downloadJson } from "../../platform/download.ts";
import { api, eraseGuest, guest, loadMe } from "../../platform/guest.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { IS_SHARED } from "../../platform/storage.ts";
import { AvatarPicker } from "../../ui/avatar-picker.tsx";
import { Confirm, ConfirmButton } from "../../ui/dialog.tsx";
import { Button, IconButton, TextLink } from "../../ui/button.tsx";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { language, t } from "../../platform/language/index.ts";
import { NameField } from "../../room/hosting/fields.tsx";
import { SigningIn } from "./signing-in.tsx";
import { History, Records } from "./profile.tsx";
import { ContestList } from "../../race/results/contest-list.tsx";

/** The player's own page: their profile, and what they can do with their identity and data. */
export default function Me(): JSX.Element {
  const [version, setVersion] = useState(0);
  const loaded = useLoaded(async () => {
    const me = await loadMe();
    // This names the device, which the list then shows.
    await api()
      .call("PUT me/device", { body: { isShared: IS_SHARED && me.isKept } })
      .catch(console.warn);
    const [site, credentials] = await Promise.all([loadSiteInfo(), api().call("GET me/credentials")]);
    // Whoever is shut out of a site for members still has their own data.
    const profile = site.needsSignIn ? undefined : await api().call("GET players/:id", { id: me.id });
    return { me, profile, site, credentials };
  }, [version, language.value]);
  const reload = (): void => setVersion(version + 1);

  return (
    <SitePage title={t("player.mine")}>
      <WhenLoaded loaded={loaded}>
        {({ me, profile, site, credentials }) => (
          <>
            {profile && !me.class && <Classes />}
            <div class="two-columns">
              <div class="stack">
                <Identity me={me} onChanged={reload} />
                {profile && <Records profile={profile} />}
              </div>
              <div class="stack">
                {me.class ? (
                  <OwnClass name={me.class} />
                ) : (
                  <>
                    <SigningIn me={me} site={site} credentials={credentials} onChanged={reload} />
                    <OwnData me={me} site={site} onChanged={reload} />
                  </>
                )}
              </div>
            </div>
            {profile && <Contests />}
            {profile && <History id={me.id} />}
          </>
        )}
      </WhenLoaded>
    </SitePage>
  );
}

/** A teacher lands on this page when she signs in, and has come for these. */
function Classes(): JSX.Element | null {
  const { value } = useLoaded(() => api().call("GET classes"), []);
  if (!value?.classes.length) return null;
  return (
    <Panel title={t("classes.title")}>
      <div class="row wrap">
        {value.classes.map(({ id, name }) => (
          <Button key={id} grow icon={Users} label={name} href={`class/${id}`} />
        ))}
      </div>
    </Panel>
  );
}

/** Absent until the player has hosted a contest. */
function Contests(): JSX.Element | null {
  const { value: first } = useLoaded(() => api().call("GET contests"), []);
  if (!first?.contests.length) return null;
  return (
    <Panel title={t("contests.title")}>
      <ContestList first={first} />
    </Panel>
  );
}

interface OwnProps {
  me: MeData;
  onChanged: () => void;
}

function Identity({ me, onChanged }: OwnProps): JSX.Element {
  return (
    <section class="panel stack">
      <div class="row">
        <AvatarPicker />
        <NameField
          label={t("room.yourName")}
          name={me.name}
          onRename={(name) => api().call("PUT me", { body: { name } }).then(onChanged, toastFailure)}
        />
      </div>
      {!me.class && <TextLink label={t("player.publicPage")} href={`player/${me.id}`} />}
      <TextLink label={t("lobby.mine")} href="challenges" />
      <TextLink label={t("classes.title")} href="classes" />
      {me.isOperator && <TextLink label={t("signIn.admin")} href="admin" />}
    </section>
  );
}

async function download(): Promise<void> {
  downloadJson("tilerace-my-data", JSON.stringify(await api().call("GET me/data"), null, 2));
}

function OwnClass({ name }: { name: string }): JSX.Element {
  return (
    <Panel title={name}>
      <p class="quiet">{t("signIn.card.private")}</p>
      <Button primary label={t("signIn.card.myClass")} href="my-class" />
      <Button label={t("player.download")} onClick={() => download().catch(toastFailure)} />
      <SignOutButton address={SITE} />
    </Panel>
  );
}

function OwnData({ me, site, onChanged }: OwnProps & { site: Site }): JSX.Element {
  const { backupDays, provider, requireSignIn } = site;
  const [pictureToDelete, choosePicture] = useState<string>();

  async function erase(): Promise<void> {
    const { token } = guest();
    await api(token).call("DELETE me", { retire: true });
    await eraseGuest(token, "player-deleted", SITE);
  }

  return (
    <>
      <section class="panel stack">
        <h2>{t("player.data")}</h2>
        <ul class="row wrap">
          {me.pictures.map((id) => (
            <li key={id} class="row">
              <img
                class="thumbnail"
                src={api().urlOf("GET pictures/:id", { id })}
                alt={t("slide.picture")}
                loading="lazy"
              />
              <IconButton icon={Trash2} label={t("player.deletePicture")} onClick={() => choosePicture(id)} />
            </li>
          ))}
        </ul>
        <Button label={t("player.download")} onClick={() => download().catch(toastFailure)} />
        <ConfirmButton
          danger
          label={t("player.delete")}
          yes={t("player.deleteYes")}
          onYes={() => erase().catch(toastFailure)}
        >
          <p>{t("player.deleteText")}</p>
          <p>{t("player.deleteKept")}</p>
          {me.isMember && provider && requireSignIn.length > 0 && (
            <p>{t("signIn.deleteAccount", { days: FORMER_ACCOUNT_DAYS })}</p>
          )}
          <p>{backupDays > 0 ? t("player.deleteBackups", { count: backupDays }) : t("player.deleteNoBackups")}</p>
        </ConfirmButton>
      </section>
      {pictureToDelete && (
        <Confirm
          title={t("player.deletePicture")}
          yes={t("player.deletePictureYes")}
          onYes={() => api().call("DELETE pictures/:id", { id: pictureToDelete }).then(onChanged, toastFailure)}
          onClose={() => choosePicture(undefined)}
        >
          <p>{t("player.deletePictureText")}</p>
        </Confirm>
      )}
    </>
  );
}
