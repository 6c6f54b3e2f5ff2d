import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { storedSignal } from "../../platform/storage.ts";
import { boundTo, Choice, Select, Slider, Switch } from "../../ui/fields.tsx";
import { t } from "../../platform/language/index.ts";
import { MAX_CELL_SIZE } from "../layout.ts";
import { COLOURINGS, type Colouring } from "./colourings.ts";
import { ArrowKeyFields, KeyField } from "./keys.tsx";

const STYLES = ["picture", "both", "numbers"] as const;
/** In CSS pixels. Below this a board would offer to zoom. */
const MIN_TILE_SIZE = 32;
const USUAL_GLIDE: Millis = 140;
const MAX_GLIDE: Millis = 300;

export type PieceStyle = (typeof STYLES)[number];

export const pieceStyle = storedSignal<PieceStyle>("slide.style", "both");
export const colouring = storedSignal<Colouring>("slide.colouring", "fringe");
export const tileSize = storedSignal("slide.tile-size", MAX_CELL_SIZE);
export const glide = storedSignal<Millis>("slide.glide", USUAL_GLIDE);
export const slidesOnHover = storedSignal("slide.hover", false);
export const reversesKeys = storedSignal("slide.reverse", false);

export function SlidePreferences(): JSX.Element {
  return (
    <>
      <Choice
        label={t("slide.style")}
        options={STYLES.map((style) => ({ value: style, label: t(`slide.styles.${style}`) }))}
        {...boundTo(pieceStyle)}
      />
      {pieceStyle.value === "numbers" && (
        <Select
          label={t("slide.colouring")}
          options={COLOURINGS.map((value) => ({ value, label: t(`slide.colourings.${value}`) }))}
          {...boundTo(colouring)}
        />
      )}
      <Slider
        label={t("slide.tileSize")}
        min={MIN_TILE_SIZE}
        max={MAX_CELL_SIZE}
        step={4}
        text={tileSize.value === MAX_CELL_SIZE ? t("slide.fit") : `${tileSize.value} px`}
        {...boundTo(tileSize)}
      />
      <Slider
        label={t("slide.glide")}
        min={0}
        max={MAX_GLIDE}
        step={10}
        text={glide.value === 0 ? t("settings.none") : `${glide.value} ms`}
        {...boundTo(glide)}
      />
      <Switch label={t("slide.hover")} {...boundTo(slidesOnHover)} />
      {slidesOnHover.value && <KeyField action="hold" />}
      <Switch label={t("slide.reverse")} {...boundTo(reversesKeys)} />
      <ArrowKeyFields />
    </>
  );
}
