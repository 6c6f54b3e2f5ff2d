import { GALLERY, slide, type SlideSettings } from "@tilerace/engine";
import type { JSX } from "preact";
import { Emoji } from "../../controls/emoji.tsx";
import { Choice } from "../../controls/fields.tsx";
import { t } from "../../language/index.ts";
import type { SettingsProps } from "../kit.ts";
import { SizeFields } from "../size-fields.tsx";
import { OWN, ownPicture } from "./own-picture.tsx";
import { pictureAddress } from "./pictures.ts";
import { UploadButton } from "./upload-button.tsx";

export function SlidePreview({ settings: { width, height, picture } }: { settings: SlideSettings }): JSX.Element {
  const lines = [
    ...Array.from({ length: width }, (_, x) => `M${x} 0v${height}`),
    ...Array.from({ length: height }, (_, y) => `M0 ${y}h${width}`),
  ];
  return (
    <svg class="slide-preview" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <image
        href={pictureAddress(picture, `${width}`, "-small")}
        width={width}
        height={height}
        preserveAspectRatio="xMidYMid slice"
      />
      <path d={lines.join("")} />
      <rect x={width - 1} y={height - 1} width={1} height={1} />
    </svg>
  );
}

export function SlideSettingsFields({ value, use, room, onChange }: SettingsProps<SlideSettings>): JSX.Element {
  const pictures = use === "solo" && ownPicture.value ? ([...GALLERY, OWN] as const) : GALLERY;
  return (
    <>
      <SizeFields value={value} limits={slide.sizes[use]} onChange={(size) => onChange({ ...value, ...size })} />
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
