import { GALLERY, MAX_BOARDS, pointOf, range, slide, type SlideSettings } from "@tilerace/engine";
import type { JSX } from "preact";
import { Emoji } from "../../ui/emoji.tsx";
import { Choice, numbers, Select } from "../../ui/fields.tsx";
import { t } from "../../platform/language/index.ts";
import type { SettingsProps } from "../game-ui.ts";
import { SizeFields } from "../size-fields.tsx";
import { coloursOf } from "./colourings.ts";
import { OWN, ownPicture } from "./own-picture.tsx";
import { pictureAddress } from "./pictures.ts";
import { colouring, pieceStyle } from "./preferences.tsx";
import { UploadButton } from "./upload-button.tsx";
import styles from "./settings.module.css";

const EVENTS = {
  single: {},
  square: { relay: "square" },
  width: { relay: "width" },
  height: { relay: "height" },
  marathon: { marathon: 10 },
  blindfold: { blindfold: true },
} as const;

export function SlidePreview({ settings: { width, height, picture } }: { settings: SlideSettings }): JSX.Element {
  const lines = [...range(width).map((x) => `M${x} 0v${height}`), ...range(height).map((y) => `M0 ${y}h${width}`)];
  return (
    <svg class={styles.preview} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {pieceStyle.value === "numbers" ? (
        range(width * height).map((cell) => {
          const home = pointOf({ width, height }, cell);
          const fill = coloursOf(colouring.value, { width, height }, home).face;
          return <rect key={cell} {...home} width={1} height={1} style={{ fill }} />;
        })
      ) : (
        <image
          href={pictureAddress(picture, `${width}`, "-small")}
          width={width}
          height={height}
          preserveAspectRatio="xMidYMid slice"
        />
      )}
      <path d={lines.join("")} />
      <rect x={width - 1} y={height - 1} width={1} height={1} />
    </svg>
  );
}

export function SlideSettingsFields(props: SettingsProps<SlideSettings>): JSX.Element {
  const { value, use, onChange } = props;
  const { relay, marathon, blindfold, ...plain } = value;
  return (
    <>
      <SizeFields value={value} limits={slide.sizes[use]} onChange={(size) => onChange({ ...value, ...size })} />
      <Select
        label={t("slide.event")}
        value={relay ?? (marathon ? "marathon" : blindfold ? "blindfold" : "single")}
        options={(Object.keys(EVENTS) as (keyof typeof EVENTS)[])
          .filter((name) => slide.parseSettings(EVENTS[name], use).ok)
          .map((name) => ({ value: name, label: t(`slide.events.${name}`) }))}
        onChange={(name) => onChange({ ...plain, ...EVENTS[name] })}
      />
      {marathon && (
        <Select
          label={t("slide.boards")}
          value={marathon}
          options={numbers(2, MAX_BOARDS)}
          onChange={(boards) => onChange({ ...value, marathon: boards })}
        />
      )}
      {/* A host who plays on numbers still chooses what the others see. */}
      {(use === "race" || pieceStyle.value !== "numbers") && <PictureFields {...props} />}
    </>
  );
}

function PictureFields({ value, use, room, onChange }: SettingsProps<SlideSettings>): JSX.Element {
  const pictures = use === "solo" && ownPicture.value ? ([...GALLERY, OWN] as const) : GALLERY;
  return (
    <>
      <Choice
        label={t("slide.picture")}
        value={value.picture}
        options={[
          { value: "auto", label: t("slide.pictures.auto"), picture: <Emoji name="puzzle" /> },
          ...pictures.map((name) => ({
            value: name,
            label: t(`slide.pictures.${name}`),
            picture: <img src={pictureAddress(name, "", "-small")} alt="" />,
          })),
          ...slide.uploadsIn(value).map((id) => ({
            value: id,
            label: t("slide.pictures.own"),
            picture: <img src={pictureAddress(id, "")} alt="" />,
          })),
        ]}
        onChange={(picture) => onChange({ ...value, picture })}
      />
      {room && <UploadButton room={room} onUploaded={(picture) => onChange({ ...value, picture })} />}
    </>
  );
}
