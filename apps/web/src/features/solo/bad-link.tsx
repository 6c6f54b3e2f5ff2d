import { PUZZLES, type Game, type SettingsRefusal } from "@tilerace/engine";
import type { JSX } from "preact";
import { Notice } from "../../ui/notice.tsx";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

export function BadLink({ game, text }: { game: Game; text: string }): JSX.Element {
  return (
    <Notice title={t("notice.badBoard")} text={text}>
      <Button primary label={t("notice.playUsual")} href={`play/${game}`} />
    </Notice>
  );
}

/** Why a link's settings were refused. */
export function settingsFaultText(
  game: Game,
  query: URLSearchParams,
  { reason, setting }: { reason: SettingsRefusal; setting?: string },
): string {
  if (setting) return t("solo.badSetting", { setting, value: query.get(setting) });
  if (reason !== "bad-size") return t(`refusal.${reason}`);
  const { decks, sizes } = PUZZLES[game];
  const { min, max } = decks && query.get("deck") ? decks.sizes : sizes.solo;
  return t("notice.badSize", { size: query.get("size"), min: sizeText(min), max: sizeText(max) });
}
