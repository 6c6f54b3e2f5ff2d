import { useListener } from "./use-listener.ts";

/** These handle their own keys. Checkboxes and file inputs are left out: they keep the focus but use no letters. */
const KEYBOARD_CONTROLS = "input:not([type=file], [type=checkbox]), select, textarea, dialog";

type KeyListener = (event: KeyboardEvent) => boolean;

/** Listens for keys pressed outside fields and dialogs. The listener returns true if it handled the key. */
export function useKeys(listener: KeyListener, { capture = false } = {}): void {
  function handleKeyDown(event: KeyboardEvent): void {
    const isElsewhere = event.target instanceof Element && event.target.closest(KEYBOARD_CONTROLS);
    if (isElsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (listener(event)) event.preventDefault();
  }
  useListener(window, ["keydown"], handleKeyDown, { capture });
}

/** Binds a capital letter or a digit. It takes priority over WASD, which on some layouts shares its key. */
export function useShortcut(shortcut: string, onPress: () => unknown): void {
  useKeys(
    (event) => {
      if (keyLabelOf(event) !== shortcut) return false;
      if (!event.repeat) onPress();
      return true;
    },
    { capture: true },
  );
}

/** The capital letter or digit that is printed on a key. */
export function keyLabelOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string | undefined {
  // On a French keyboard the digits' keys give other signs unless Shift is held.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit !== undefined) return digit;
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();

  // A keyboard for another script, or one behind an input method, also has the Latin letters, in their American places.
  const isOtherScript = key === "Process" || /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  return isOtherScript ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
}
