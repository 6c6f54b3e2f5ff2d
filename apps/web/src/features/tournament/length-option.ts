import { language } from "../../platform/language/index.ts";
import type { Option } from "../../ui/fields.tsx";

export function lengthOption(minutes: number): Option<number> {
  const [unit, size] = minutes >= 24 * 60 ? ["day", 24 * 60] : minutes % 60 === 0 ? ["hour", 60] : ["minute", 1];
  const words = new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "long" });
  return { value: minutes, label: words.format(minutes / size) };
}
