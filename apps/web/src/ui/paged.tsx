import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { toastFailure } from "./toasts.tsx";
import { Button } from "./button.tsx";

interface PagedProps<Page> {
  first: Page;
  load: (before: string) => Promise<Page>;
  /** The label of the button that loads the next page. */
  label: string;
  children: (pages: Page[]) => ComponentChildren;
}

/** A list that grows by a page at each press. */
export function Paged<Page extends { next?: string }>({ first, load, label, children }: PagedProps<Page>): JSX.Element {
  const [more, setMore] = useState<Page[]>([]);
  const { next } = more.at(-1) ?? first;
  return (
    <>
      {children([first, ...more])}
      {next && (
        <Button label={label} onClick={() => load(next).then((older) => setMore([...more, older]), toastFailure)} />
      )}
    </>
  );
}
