import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { TextLink } from "../../ui/button.tsx";

const SHOWN_AT_FIRST = 6;

interface ShortenedProps<Item> {
  items: Item[];
  /** Which of them show before the press. */
  isShown?: (item: Item, index: number) => boolean;
  children: (shown: Item[]) => ComponentChildren;
}

/** The start of a list that grows all year, and a link that shows the rest. */
export function Shortened<Item>({
  items,
  isShown = (_, index) => index < SHOWN_AT_FIRST,
  children,
}: ShortenedProps<Item>): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.filter(isShown);
  return (
    <>
      {children(shown)}
      {shown.length < items.length && (
        <TextLink label={t("classes.showAll", { all: items.length })} onClick={() => setShowsAll(true)} />
      )}
    </>
  );
}
