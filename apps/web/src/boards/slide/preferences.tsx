import type { JSX } from "preact";
import { remembered } from "../../browser/storage.ts";
import { Choice, Switch } from "../../controls/fields.tsx";
import { t } from "../../language/index.ts";

const STYLES = ["picture", "both", "numbers"] as const;

export type PieceStyle = (typeof STYLES)[number];

export const pieceStyle = remembered<PieceStyle>("slide.style", "both");
export const slidesOnHover = remembered("slide.hover", false);
export const reversesKeys = remembered("slide.reverse", false);

export function SlidePreferences(): JSX.Element {
  return (
    <>
      <Choice
        label={t("slide.style")}
        value={pieceStyle.value}
        options={STYLES.map((style) => ({ value: style, label: t(`slide.styles.${style}`) }))}
        onChange={(style) => (pieceStyle.value = style)}
      />
      <Switch label={t("slide.hover")} value={slidesOnHover.value} onChange={(on) => (slidesOnHover.value = on)} />
      <Switch label={t("slide.reverse")} value={reversesKeys.value} onChange={(on) => (reversesKeys.value = on)} />
    </>
  );
}
