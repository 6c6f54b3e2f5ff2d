import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { storedSignal } from "../../platform/storage.ts";
import { keyLabelOf } from "../../ui/use-keys.ts";
import { t } from "../../platform/language/index.ts";
import type { KeyBindings } from "../game-ui.ts";
import styles from "./keys.module.css";

const DIRECTIONS = { up: { x: 0, y: -1 }, left: { x: -1, y: 0 }, down: { x: 0, y: 1 }, right: { x: 1, y: 0 } };
const ARROWS = Object.keys(DIRECTIONS) as (keyof typeof DIRECTIONS)[];

/** `hold` suspends sliding by hover. */
type KeyAction = keyof typeof DIRECTIONS | "hold";

/** Its place on the keyboard, and what was printed on it. */
interface Key {
  code: string;
  name: string;
}

const DEFAULT_KEYS: Partial<Record<KeyAction, Key>> = { hold: { code: "ShiftLeft", name: "Shift" } };
const RESERVED_KEYS = ["Tab", "Space", "Enter", "NumpadEnter"];
/** With one of these down, the page leaves a key to the browser. */
const MODIFIERS = ["Control", "Alt", "Meta"];

const keys = storedSignal<Partial<Record<KeyAction, Key>>>("slide.keys", {});

export function keyFor(action: KeyAction): Key | undefined {
  return keys.value[action] ?? DEFAULT_KEYS[action];
}

export function keyBindings(): KeyBindings {
  return Object.fromEntries(
    Object.entries(keys.value).map(([action, { code }]) => [code, DIRECTIONS[action as keyof typeof DIRECTIONS]]),
  );
}

/** Binds a key, and unbinds it from any other action. */
function assign(action: KeyAction, key: Key | undefined): void {
  const others = Object.entries(keys.value).filter(([name, { code }]) => name !== action && code !== key?.code);
  keys.value = { ...Object.fromEntries(others), ...(key && { [action]: key }) };
}

export function ArrowKeyFields(): JSX.Element {
  return (
    <details>
      <summary>{t("slide.keys.title")}</summary>
      <div class="stack">
        <p class="quiet">{t("slide.keys.text")}</p>
        {ARROWS.map((way) => (
          <KeyField key={way} action={way} />
        ))}
      </div>
    </details>
  );
}

/** Pressed, it takes the next key. Backspace takes the key away, and Escape leaves it as it is. */
export function KeyField({ action }: { action: KeyAction }): JSX.Element {
  const [isListening, setListening] = useState(false);

  function handleKey(event: KeyboardEvent): void {
    const { key, code } = event;
    if (!isListening || RESERVED_KEYS.includes(code) || (action !== "hold" && MODIFIERS.includes(key))) return;
    event.preventDefault();
    setListening(false);
    if (key === "Backspace" || key === "Delete") assign(action, undefined);
    else if (key !== "Escape")
      assign(action, { code, name: code.startsWith("Numpad") ? code : (keyLabelOf(event) ?? key) });
  }

  const label = t(`slide.keys.${action}`);
  const name = isListening ? t("slide.keys.press") : (keyFor(action)?.name ?? t("settings.none"));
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
        onKeyDown={handleKey}
      >
        {name}
      </button>
    </div>
  );
}
