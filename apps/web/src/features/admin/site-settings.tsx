import type { Millis } from "@tilerace/engine";
import {
  MAX_NOTICE_LENGTH,
  MAX_SITE_NAME_LENGTH,
  type AdminSettings,
  type SignInScope,
  type SiteSettings,
} from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { siteChanges } from "../../platform/admission.ts";
import { api } from "../../platform/guest.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Select, Switch } from "../../ui/fields.tsx";
import { Form, TextInput } from "../../ui/form.tsx";
import { Problem } from "../../ui/notice.tsx";
import { WhenLoaded } from "../../ui/site-page.tsx";
import { toast } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Logo } from "./logo.tsx";
import styles from "./site-settings.module.css";
import { writeFailureText } from "./operations/proxy.tsx";
import { signal } from "@preact/signals";

/** By then every process of a cluster has read a change. */
const SPREAD_TIME: Millis = 1000;
const REPLAY_DAYS = [0, 7, 30, 90, 365, 730];
const SCOPES: Record<SignInScope, string> = {
  site: "For the whole site",
  rated: "For rated play",
  uploads: "For saving decks and pictures",
};

type Name = keyof SiteSettings;

/** They outlast a visit to another tab. Only these are sent, so that two operators do not undo each other's changes. */
const unsaved = signal<Partial<SiteSettings>>({});

export function Site(): JSX.Element {
  const loaded = useLoaded(() => api().call("GET admin/settings"), []);
  return <WhenLoaded loaded={loaded}>{(settings) => <SettingsForm {...settings} />}</WhenLoaded>;
}

function SettingsForm(loaded: AdminSettings): JSX.Element {
  const [{ values: saved, fixed, logo }, setSettings] = useState(loaded);
  const edits = unsaved.value;
  const [problem, setProblem] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const { value: site } = useLoaded(loadSiteInfo, []);
  const values = { ...saved, ...edits };
  const edit = (change: Partial<SiteSettings>): unknown => (unsaved.value = { ...edits, ...change });

  async function save(): Promise<void> {
    try {
      const next = await api().call("PUT admin/settings", { body: edits });
      if (next.values.accessCode !== saved.accessCode) await enterAccessCode(next.values.accessCode);
      setSettings(next);
      unsaved.value = {};
      setProblem(undefined);
      toast("Saved. It is in force now.");
      siteChanges.value++;
    } catch (error) {
      setProblem(writeFailureText(error));
    }
  }

  const setting = (name: Name, field: ComponentChildren, hint?: string): JSX.Element => (
    <fieldset class={styles.setting} disabled={fixed.includes(name)}>
      {field}
      {fixed.includes(name) && <small>Fixed by {variableOf(name)} in the server’s settings.</small>}
      {hint && <small class="quiet">{hint}</small>}
    </fieldset>
  );
  const text = (
    name: "siteName" | "siteNotice" | "accessCode",
    label: string,
    placeholder: string,
    maxLength?: number,
  ): JSX.Element => (
    <label class="field">
      {label}
      <TextInput
        value={values[name]}
        placeholder={placeholder}
        maxLength={maxLength}
        autocomplete="off"
        onText={(typed) => edit({ [name]: typed })}
      />
    </label>
  );
  const feature = (name: "chat" | "publicRooms" | "uploads", label: string): JSX.Element =>
    setting(name, <Switch label={label} value={values[name]} onChange={(isOn) => edit({ [name]: isOn })} />);

  const { requireSignIn, replayDays } = values;
  const deletesReplays = replayDays > 0 && replayDays < (saved.replayDays || Infinity);
  return (
    <div class={`stack ${styles.form}`}>
      <Logo stamp={logo} onChanged={setSettings} />
      <Form onSubmit={() => (deletesReplays ? setAsking(true) : save())}>
        {setting("siteName", text("siteName", "Name", "Tilerace", MAX_SITE_NAME_LENGTH))}
        {setting("siteNotice", text("siteNotice", "Notice", "A line on the home page", MAX_NOTICE_LENGTH))}

        <h2>Who gets in</h2>
        {setting(
          "accessCode",
          text("accessCode", "Access code", "None: anyone gets in"),
          "A code makes the site private. Everyone must type a new one, even in the middle of a race.",
        )}
        {setting(
          "requireSignIn",
          <>
            <legend>Require sign-in</legend>
            {(Object.keys(SCOPES) as SignInScope[]).map((scope) => (
              <Switch
                key={scope}
                label={SCOPES[scope]}
                value={requireSignIn.includes(scope)}
                onChange={(isOn) =>
                  edit({
                    requireSignIn: isOn ? [...requireSignIn, scope] : requireSignIn.filter((each) => each !== scope),
                  })
                }
              />
            ))}
          </>,
          `Only members get in, so a ban holds. A member ${site?.provider ? `has signed in with ${site.provider}, or ` : ""}has had an invitation from the Team tab, or was admitted under Players.`,
        )}

        <h2>Features</h2>
        {feature("chat", "Chat")}
        {feature("publicRooms", "Rooms on the Watch page")}
        {feature("uploads", "Players’ own pictures")}
        {setting(
          "replayDays",
          <Select
            label="Keep replays"
            value={replayDays}
            options={[...new Set([...REPLAY_DAYS, saved.replayDays])]
              .toSorted((a, b) => a - b)
              .map((value) => ({ value, label: value ? `For ${value} days` : "For good" }))}
            onChange={(days) => edit({ replayDays: days })}
          />,
        )}
        {problem && <Problem>{problem}</Problem>}
        <div class={styles.save}>
          <Button primary grow label="Save" disabled={Object.keys(edits).length === 0} />
        </div>
      </Form>
      {isAsking && (
        <Confirm title="Delete old replays?" yes="Save and delete" onYes={save} onClose={() => setAsking(false)}>
          <p>
            Races, replays and reports that are over {replayDays} days old are deleted now, for good. Ratings and best
            times stay.
          </p>
        </Confirm>
      )}
    </div>
  );
}

/** The operator's own browser needs the new code too. It is sent twice, as a slower process may not know it at first. */
async function enterAccessCode(code: string): Promise<void> {
  const enter = (): Promise<unknown> => api().call("POST access", { body: { code } });
  await enter().catch(console.warn);
  await new Promise((resolve) => setTimeout(resolve, SPREAD_TIME));
  await enter();
}

function variableOf(name: Name): string {
  return name.replaceAll(/[A-Z]/g, "_$&").toUpperCase();
}
