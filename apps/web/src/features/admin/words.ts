import type { Instant } from "@tilerace/protocol";
import { dateText } from "../../platform/language/formats.ts";

export const when = (instant: Instant): string => dateText(instant, "en-GB");
export const named = (name: string): string => name || "(no name)";
