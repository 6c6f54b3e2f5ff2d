import type { Size, SizeLimits } from "@tilerace/engine";
import type { JSX } from "preact";
import { numbers, Select } from "../ui/fields.tsx";
import { t } from "../platform/language/index.ts";

interface SizeFieldsProps {
  value: Size;
  limits: SizeLimits;
  onChange: (size: Size) => void;
}

export function SizeFields({ value: { width, height }, limits: { min, max }, onChange }: SizeFieldsProps): JSX.Element {
  return (
    <>
      <Select
        label={t("board.width")}
        value={width}
        options={numbers(min.width, max.width)}
        onChange={(next) => onChange({ width: next, height })}
      />
      <Select
        label={t("board.height")}
        value={height}
        options={numbers(min.height, max.height)}
        onChange={(next) => onChange({ width, height: next })}
      />
    </>
  );
}
