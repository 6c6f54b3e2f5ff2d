import type { Signal } from "@preact/signals";
import type { Game } from "@tilerace/engine";
import type { JSX } from "preact";
import { uiOf } from "../games/games.ts";
import { canVibrate, vibrationEnabled } from "../platform/haptics.ts";
import { effectsVolume, musicVolume, playSound } from "../platform/sound.ts";
import { Dialog } from "../ui/dialog.tsx";
import { boundTo, Slider, Switch } from "../ui/fields.tsx";
import { t } from "../platform/language/index.ts";

/** The player's own settings for sound, vibration, and the game's look and controls. */
export function Preferences({ game }: { game: Game }): JSX.Element {
  const ui = uiOf(game);
  return (
    <>
      <Level label={t("settings.music")} level={musicVolume} />
      <Level label={t("settings.effects")} level={effectsVolume} onSet={() => playSound("link")} />
      {canVibrate && <Switch label={t("settings.vibration")} {...boundTo(vibrationEnabled)} />}
      <ui.Preferences />
    </>
  );
}

export function PreferencesDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t("settings.preferences")} onClose={onClose}>
      <Preferences game={game} />
    </Dialog>
  );
}

function Level({ label, level, onSet }: { label: string; level: Signal<number>; onSet?: () => void }): JSX.Element {
  return <Slider label={label} min={0} max={1} step={0.1} {...boundTo(level)} onSet={onSet} />;
}
