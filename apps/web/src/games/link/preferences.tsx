import type { JSX } from "preact";
import { storedSignal } from "../../platform/storage.ts";
import { boundTo, Switch } from "../../ui/fields.tsx";
import { t } from "../../platform/language/index.ts";
import { speaksTiles } from "./deck/speech.ts";

/** For colour-blind players: shows symbols on every board, whatever its tile set. */
export const prefersSymbols = storedSignal("link.symbols", false);

export function LinkPreferences(): JSX.Element {
  return (
    <>
      <Switch label={t("link.alwaysSymbols")} {...boundTo(prefersSymbols)} />
      <Switch label={t("decks.speak")} {...boundTo(speaksTiles)} />
    </>
  );
}
