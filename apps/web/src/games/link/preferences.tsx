import type { JSX } from "preact";
import { storedSignal } from "../../platform/storage.ts";
import { Switch } from "../../ui/fields.tsx";
import { t } from "../../platform/language/index.ts";
import { speaksTiles } from "./deck/speech.ts";

/** A player who cannot tell colours apart sees symbols on every board, also on those that nobody chooses the set for. */
export const prefersSymbols = storedSignal("link.symbols", false);

export function LinkPreferences(): JSX.Element {
  return (
    <>
      <Switch
        label={t("link.alwaysSymbols")}
        value={prefersSymbols.value}
        onChange={(on) => (prefersSymbols.value = on)}
      />
      <Switch label={t("decks.speak")} value={speaksTiles.value} onChange={(on) => (speaksTiles.value = on)} />
    </>
  );
}
