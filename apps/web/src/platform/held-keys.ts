const held = new Set<string>();

/** The two Shift keys are one key, and so are the two of Control and of Alt. */
function physicalKeyOf(code: string): string {
  return code.replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$1");
}

// Autofill sends key events that have no code.
addEventListener("keydown", ({ code }) => code && held.add(physicalKeyOf(code)), { capture: true });
addEventListener("keyup", ({ code }) => code && held.delete(physicalKeyOf(code)), { capture: true });
// No keyup arrives for a key that is released in another window.
addEventListener("blur", () => held.clear());

/** By its `KeyboardEvent.code`. */
export function isHeld(code: string): boolean {
  return held.has(physicalKeyOf(code));
}
