import { LANGUAGES, type Language } from "@tilerace/locales";
import { CircleHelp, House, Languages, Volume2, VolumeX } from "lucide-preact";
import { createContext, type ComponentChildren, type ComponentType, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { address } from "../platform/address.ts";
import { queuedFor } from "../platform/lobby.ts";
import { muted } from "../platform/sound.ts";
import { chooseLanguage, language, t } from "../platform/language/index.ts";
import { IconButton } from "./button.tsx";
import { Emoji } from "./emoji.tsx";
import { toastFailure } from "./toasts.tsx";
import styles from "./top-bar.module.css";

/** What the help button opens. The app provides it, since it draws the games, which this folder cannot import. */
export const HelpDialog = createContext<ComponentType<{ onClose: () => void }>>(() => null);

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      icon={muted.value ? VolumeX : Volume2}
      label={t("action.mute")}
      aria-pressed={muted.value}
      onClick={() => (muted.value = !muted.value)}
    />
  );
}

/** Over a solo game that is played while waiting for a quick match, it leads back to the wait. */
export function HomeLink({ onLeave }: { onLeave?: () => void }): JSX.Element {
  if (queuedFor.value && !address.value.path.startsWith("quick")) {
    return (
      <a class={`icon-button ${styles.waiting}`} href={`quick/${queuedFor.value}`} title={t("quick.searching")}>
        <Emoji name="bolt" label={t("quick.searching")} />
      </a>
    );
  }
  return <IconButton icon={House} label={t("action.home")} href="./" onClick={onLeave} />;
}

/** The bar of every screen that is not a board. */
export function TopBar({ children }: { children?: ComponentChildren }): JSX.Element {
  const Help = useContext(HelpDialog);
  const [showsHelp, setShowsHelp] = useState(false);
  return (
    <header class="top-bar">
      <div class="row grow">{children}</div>
      <IconButton icon={CircleHelp} label={t("help.title")} onClick={() => setShowsHelp(true)} />
      <div class="icon-button">
        <Languages aria-hidden />
        <select
          class={styles.language}
          aria-label={t("action.language")}
          value={language.value}
          onChange={(event) => chooseLanguage(event.currentTarget.value as Language).catch(toastFailure)}
        >
          {Object.entries(LANGUAGES).map(([tag, { name }]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <MuteButton />
      {showsHelp && <Help onClose={() => setShowsHelp(false)} />}
    </header>
  );
}
