import type { Highlight } from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { TextLink } from "../../ui/button.tsx";
import { highlightText } from "./words.ts";

interface HighlightsProps {
  highlights: Highlight[];
  card: RaceCard;
  onPlay: (highlight: Highlight) => void;
}

export function Highlights({ highlights, card, onPlay }: HighlightsProps): JSX.Element | null {
  if (highlights.length === 0) return null;
  return (
    <section data-part="highlights">
      <h3>{t("picture.highlights")}</h3>
      <ul class="link-list">
        {highlights.map((each) => {
          const words = [clockTime(each.at), highlightText(each, card), each.isDeciding && t("picture.deciding")];
          return (
            <li key={`${each.kind} ${each.at}`}>
              <TextLink label={words.filter(Boolean).join(" · ")} onClick={() => onPlay(each)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
