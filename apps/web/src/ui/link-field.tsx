import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../platform/language/index.ts";
import { CopyButton } from "./copy-button.tsx";

/** A link or a line of code, to be copied. */
export function LinkField({ label, text }: { label: string; text: string }): JSX.Element {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id}>
      <small id={id} class="quiet">
        {label}
      </small>
      <div class="row">
        <input
          type="text"
          class="grow"
          readOnly
          aria-labelledby={id}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton isSmall text={text} label={t("broadcast.copy")} />
      </div>
    </div>
  );
}

/** The browser writes the tag, and so escapes the address. */
export function embedCode(src: string): string {
  return Object.assign(document.createElement("iframe"), { src, width: "960", height: "540", title: "Tilerace" })
    .outerHTML;
}
