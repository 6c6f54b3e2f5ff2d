import {
  DECK_SIZES,
  MIN_FACES,
  GRAVITIES,
  layoutOf,
  link,
  MAX_SPECIALS,
  maxFacesOn,
  PATHS,
  range,
  shapeNames,
  SPECIALS,
  TILE_SET_NAMES,
  type LinkSettings,
  type Special,
} from "@tilerace/engine";
import type { JSX } from "preact";
import { Choice, numbers, Select, type Option } from "../../ui/fields.tsx";
import { Miniature } from "../../ui/miniature.tsx";
import { percent, sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import type { SettingsProps } from "../game-ui.ts";
import { SizeFields } from "../size-fields.tsx";

const USUAL_SIZES = [
  { width: 6, height: 4 },
  { width: 12, height: 7 },
  { width: 16, height: 9 },
  { width: 19, height: 11 },
  { width: 30, height: 16 },
];

const USUAL_DECK_SIZES = [
  { width: 4, height: 2 },
  { width: 6, height: 2 },
  { width: 6, height: 3 },
  { width: 6, height: 4 },
  { width: 8, height: 5 },
];

const PERCENT_STEP = 5;

/** Round percentages, and any other that a link or a program has chosen. */
function amountsOf(special: Special, chosen = 0): Option<number>[] {
  const amounts = range(MAX_SPECIALS[special] + 1).filter((amount) => amount % PERCENT_STEP === 0 || amount === chosen);
  return amounts.map((amount) => ({ value: amount, label: amount === 0 ? t("settings.none") : percent(amount / 100) }));
}

export function LinkPreview({ settings }: { settings: LinkSettings }): JSX.Element {
  const layout = layoutOf(settings.shape, settings);
  return (
    <Miniature size={layout} filled={range(layout.width * layout.height).map((cell) => !layout.holes.includes(cell))} />
  );
}

export function LinkSettingsFields({ value, use, onChange }: SettingsProps<LinkSettings>): JSX.Element {
  /** A shape brings its own size, and a smaller board or set may have no room for all the faces. */
  function change(part: Partial<LinkSettings>): void {
    const next = { ...value, ...part };
    const layout = layoutOf(next.shape, next);
    const faces = next.faces === "auto" ? next.faces : Math.min(next.faces, maxFacesOn(layout, next));
    const parsed = link.parseSettings({ ...next, width: layout.width, height: layout.height, faces }, use);
    if (parsed.ok) onChange(parsed.value);
  }

  const [sizes, limits] = value.deck ? [USUAL_DECK_SIZES, DECK_SIZES] : [USUAL_SIZES, link.sizes[use]];
  const maxFaces = maxFacesOn(layoutOf(value.shape, value), value);
  return (
    <>
      {value.paths ? (
        <Select
          label={t("decks.pathsTitle")}
          value={value.paths}
          options={PATHS.map((paths) => ({ value: paths, label: t(`decks.paths.${paths}`) }))}
          onChange={(paths) => change({ paths })}
        />
      ) : (
        <>
          <Select
            label={t("link.tileSet")}
            value={value.tileSet ?? "animals"}
            options={TILE_SET_NAMES.map((set) => ({ value: set, label: t(`link.sets.${set}`) }))}
            onChange={(tileSet) => change({ tileSet })}
          />
          <Select
            label={t("link.shape")}
            value={value.shape}
            options={shapeNames().map((shape) => ({ value: shape, label: t(`link.shapes.${shape}`) }))}
            onChange={(shape) => change({ shape })}
          />
        </>
      )}
      {value.shape === "rectangle" && (
        <>
          <Choice
            label={t("board.size")}
            value={sizeText(value)}
            options={sizes.map((size) => ({ value: sizeText(size), label: sizeText(size).replaceAll(" ", "") }))}
            onChange={(text) => change(sizes.find((size) => sizeText(size) === text)!)}
          />
          <SizeFields value={value} limits={limits} onChange={change} />
        </>
      )}
      <Select
        label={t("link.gravity")}
        value={value.gravity}
        options={GRAVITIES.map((gravity) => ({ value: gravity, label: t(`link.falls.${gravity}`) }))}
        onChange={(gravity) => change({ gravity })}
      />
      <Select<LinkSettings["faces"]>
        label={t(value.deck ? "decks.different" : "link.faces")}
        value={value.faces}
        options={[
          { value: "auto", label: t(value.deck ? "decks.allDifferent" : "link.usualFaces") },
          ...numbers(MIN_FACES, maxFaces),
        ]}
        onChange={(faces) => change({ faces })}
      />
      {SPECIALS.map((special) => (
        <Select
          key={special}
          label={t(`link.specials.${special}`)}
          value={value[special] ?? 0}
          options={amountsOf(special, value[special])}
          onChange={(amount) => change({ [special]: amount })}
        />
      ))}
    </>
  );
}
