import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { cellsPath } from "./cells-path.ts";
import styles from "./qr-code.module.css";

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 2 }), [text]);
  return (
    <svg
      class={styles.qr}
      data-part="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <path d={cellsPath(data.flat(), size, 1)} />
    </svg>
  );
}
