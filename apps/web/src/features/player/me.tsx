import type { Me as MeData } from "@tilerace/protocol";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SITE } from "../../platform/address.ts";
import { downloadJson } from "../../platform/download.ts";
import { api, eraseGuest, guest, loadMe } from "../../platform/guest.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { AvatarPicker } from "../../ui/avatar-picker.tsx";
import { Confirm, ConfirmButton } from "../../ui/dialog.tsx";
import { Button, IconButton, TextLink } from "../../ui/button.tsx";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { language, t } from "../../platform/language/index.ts";
import { NameField } from "../../room/hosting/fields.tsx";
import { DeviceLinking } from "./device-linking.tsx";
import { History, Records } from "./profile.tsx";
import { ContestList } from "../../race/results/contest-list.tsx";

/** The player's own page: their profile, and what they can do with their identity and data. */
export default function Me(): JSX.Element {
  const [version, setVersion] = useState(0);
  const loaded = useLoaded(async () => {
    const me = await loadMe();
    const [profile, { backupDays }] = await Promise.all([api().call("GET players/:id", { id: me.id }), loadSiteInfo()]);
    return { me, profile, backupDays };
  }, [version, language.value]);
  const reload = (): void => setVersion(version + 1);

  return (
    <SitePage title={t("player.mine")}>
      <WhenLoaded loaded={loaded}>
        {({ me, profile, backupDays }) => (
          <>
            <div class="two-columns">
              <div class="stack">
                <Identity me={me} onChanged={reload} />
                <Records profile={profile} />
              </div>
              <Account me={me} backupDays={backupDays} onChanged={reload} />
            </div>
            <Contests />
            <History id={me.id} />
          </>
        )}
      </WhenLoaded>
    </SitePage>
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
      <TextLink label={t("player.publicPage")} href={`player/${me.id}`} />
      <TextLink label={t("lobby.mine")} href="challenges" />
    </section>
  );
}

function Account({ me, backupDays, onChanged }: OwnProps & { backupDays: number }): JSX.Element {
  const [pictureToDelete, choosePicture] = useState<string>();

  async function download(): Promise<void> {
    downloadJson("tilerace-my-data", JSON.stringify(await api().call("GET me/data"), null, 2));
  }

  async function erase(): Promise<void> {
    const { token } = guest();
    await api(token).call("DELETE me", { retire: true });
    await eraseGuest(token, SITE);
  }

  return (
    <div class="stack">
      <DeviceLinking hasRecoveryKey={me.hasRecoveryKey} onChanged={onChanged} />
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
    </div>
  );
}
