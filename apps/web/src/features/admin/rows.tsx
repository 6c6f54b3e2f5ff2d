import type { ComponentChildren, JSX } from "preact";
import { WhenLoaded } from "../../ui/site-page.tsx";
import type { Loaded } from "../../ui/use-loaded.ts";
import styles from "./rows.module.css";

interface ListingProps<Item> {
  loaded: Loaded<Item[]>;
  empty: string;
  children: (row: Item) => JSX.Element;
}

export function List<Item>({ loaded, empty, children }: ListingProps<Item>): JSX.Element {
  return (
    <WhenLoaded loaded={loaded}>
      {(rows) => (rows.length === 0 ? <p class="quiet">{empty}</p> : <ul class={styles.rows}>{rows.map(children)}</ul>)}
    </WhenLoaded>
  );
}

interface RowProps {
  title: ComponentChildren;
  facts: unknown[];
  children?: ComponentChildren;
}

export function Row({ title, facts, children }: RowProps): JSX.Element {
  return (
    <li class="row wrap">
      <div class="grow">
        <b>{title}</b>
        <small class="quiet">{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <div class="row wrap">{children}</div>
    </li>
  );
}
