import { isGeneratedName, Name } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SignInHint } from "../account/sign-in-link.tsx";
import { SignOutButton } from "../account/sign-out-button.tsx";
import { api, guest, storeName } from "../platform/guest.ts";
import { loadedLanguages, t } from "../platform/language/index.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextInput } from "../ui/form.tsx";
import { Problem } from "../ui/notice.tsx";
import { SitePage } from "../ui/site-page.tsx";
import styles from "./name-prompt.module.css";

interface NamePromptProps {
  title: string;
  /** What they are about to join. */
  about?: string;
  /** The host hands out names, so there is only the button. */
  isNameGiven?: boolean;
  /** Why the last try to join failed. */
  problem?: string;
  /** Called once `guest()` has the name. */
  onNamed: () => unknown;
}

/** The door of a lesson or homework with no class. Until its button is pressed, nobody is entered. */
export function NamePrompt({ title, about, isNameGiven, problem, onNamed }: NamePromptProps): JSX.Element {
  // Outside their class, the server gives a pupil a generated name whatever they type.
  const { isPupil } = guest();
  const hasField = !isNameGiven && !isPupil;
  const [typed, setTyped] = useState(nameTypedBefore);
  const [isWrong, setWrong] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const field = useRef<HTMLLabelElement>(null);
  useEffect(() => field.current?.focus(), []);

  async function join(): Promise<void> {
    const name = Name.safeParse(typed).data;
    const isMissing = hasField && !name;
    setWrong(isMissing);
    if (isMissing || isBusy) return;
    setBusy(true);
    if (hasField) await takeName(name!);
    await onNamed();
    setBusy(false);
  }

  return (
    <SitePage title={title}>
      <Form class={`panel stack ${styles.prompt}`} onSubmit={join}>
        {about && <p class="quiet">{about}</p>}
        {isPupil && !isNameGiven && <p>{t("namePrompt.pupil")}</p>}
        {hasField && (
          <>
            <label class="stack" ref={field}>
              <b>{t("room.yourName")}</b>
              <TextInput
                autocomplete="off"
                autocapitalize="words"
                enterkeyhint="go"
                aria-invalid={isWrong}
                value={typed}
                onText={setTyped}
              />
            </label>
            <small class="quiet">{t("namePrompt.why")}</small>
          </>
        )}
        {(isWrong || problem) && <Problem>{isWrong ? t("refusal.bad-name") : problem}</Problem>}
        <Button primary large label={t("home.join")} aria-busy={isBusy} />
      </Form>
      <div class={styles.prompt}>
        {isPupil ? <SignOutButton address={location.href} /> : <SignInHint text={t("signIn.ownEvent")} />}
      </div>
    </SitePage>
  );
}

/** A generated name that came from another device is stored as if it had been chosen. */
function nameTypedBefore(): string {
  const { name, generated } = guest();
  return generated || [...loadedLanguages.values()].some((each) => isGeneratedName(each.t, name)) ? "" : name;
}

/** A player with several devices joins under the name that the server has. Joining works while its database is down. */
async function takeName(name: string): Promise<void> {
  await api().call("PUT me", { body: { name } }).catch(console.warn);
  storeName(name);
}
