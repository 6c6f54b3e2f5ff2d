import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { storedSignal } from "../../platform/storage.ts";
import { signOf } from "../../ui/use-keys.ts";
import { t } from "../../platform/language/index.ts";
import type { OwnKeys } from "../kit.ts";
import styles from "./keys.module.css";

const WAYS = { up: { x: 0, y: -1 }, left: { x: -1, y: 0 }, down: { x: 0, y: 1 }, right: { x: 1, y: 0 } };
const ARROWS = Object.keys(WAYS) as (keyof typeof WAYS)[];

/** `hold` suspends sliding by hover. */
type Job = keyof typeof WAYS | "hold";

/** Its place on the keyboard, and what was printed on it. */
interface Key {
  code: string;
  name: string;
}

const USUAL: Partial<Record<Job, Key>> = { hold: { code: "ShiftLeft", name: "Shift" } };
/** These keep their own jobs. */
const TAKEN = ["Tab", "Space", "Enter", "NumpadEnter"];
/** With one of these down, the page leaves a key to the browser. */
const MODIFIERS = ["Control", "Alt", "Meta"];

const keys = storedSignal<Partial<Record<Job, Key>>>("slide.keys", {});

export function keyFor(job: Job): Key | undefined {
  return keys.value[job] ?? USUAL[job];
}

export function ownKeys(): OwnKeys {
  return Object.fromEntries(
    Object.entries(keys.value).map(([job, { code }]) => [code, WAYS[job as keyof typeof WAYS]]),
  );
}

/** A key has one job, so it leaves any other that it had. */
function assign(job: Job, key: Key | undefined): void {
  const others = Object.entries(keys.value).filter(([name, { code }]) => name !== job && code !== key?.code);
  keys.value = { ...Object.fromEntries(others), ...(key && { [job]: key }) };
}

export function ArrowKeyFields(): JSX.Element {
  return (
    <details>
      <summary>{t("slide.keys.title")}</summary>
      <div class="stack">
        <p class="quiet">{t("slide.keys.text")}</p>
        {ARROWS.map((way) => (
          <KeyField key={way} job={way} />
        ))}
      </div>
    </details>
  );
}

/** Pressed, it takes the next key. Backspace takes the key away, and Escape leaves it as it is. */
export function KeyField({ job }: { job: Job }): JSX.Element {
  const [isListening, setListening] = useState(false);

  function hear(event: KeyboardEvent): void {
    const { key, code } = event;
    if (!isListening || TAKEN.includes(code) || (job !== "hold" && MODIFIERS.includes(key))) return;
    event.preventDefault();
    setListening(false);
    if (key === "Backspace" || key === "Delete") assign(job, undefined);
    else if (key !== "Escape") assign(job, { code, name: code.startsWith("Numpad") ? code : (signOf(event) ?? key) });
  }

  const label = t(`slide.keys.${job}`);
  const name = isListening ? t("slide.keys.press") : (keyFor(job)?.name ?? t("settings.none"));
  return (
    <div class="field">
      <span aria-hidden>{label}</span>
      <button
        type="button"
        class={`button small ${styles.key}`}
        aria-label={`${label}: ${name}`}
        aria-pressed={isListening}
        onClick={({ currentTarget }) => {
          // Safari gives no focus to a button that is clicked.
          currentTarget.focus();
          setListening(!isListening);
        }}
        onBlur={() => setListening(false)}
        onKeyDown={hear}
      >
        {name}
      </button>
    </div>
  );
}
