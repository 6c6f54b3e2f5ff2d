import type { RaceCard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { pictureOf } from "./pictures.ts";
import { pieceStyle } from "./preferences.tsx";
import styles from "./whole-picture.module.css";

/** The picture to aim for. It fills the window for as long as it is pressed. */
export function WholePicture({ card }: { card: RaceCard<"slide"> }): JSX.Element | null {
  const [heldBy, hold] = useState<"pointer" | "key">();
  if (pieceStyle.value === "numbers") return null;

  const shape = { "--shape": card.board.width / card.board.height };
  const picture = <img src={pictureOf(card)} alt="" style={shape} draggable={false} />;
  const shrink = (): void => hold(undefined);
  return (
    <>
      <button
        type="button"
        class={styles.thumbnail}
        data-part="picture"
        aria-label={t("slide.enlarge")}
        title={t("slide.enlarge")}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          hold("pointer");
        }}
        onLostPointerCapture={shrink}
        onKeyDown={(event) => hold(event.key === " " || event.key === "Enter" ? "key" : undefined)}
        onKeyUp={shrink}
        // The board takes the focus when it appears, and that must not end a press.
        onBlur={() => heldBy === "key" && shrink()}
        onContextMenu={(event) => event.preventDefault()}
      >
        {picture}
      </button>
      {heldBy && (
        <div class={`center ${styles.enlarged}`} data-part="enlarged-picture">
          {picture}
        </div>
      )}
    </>
  );
}
