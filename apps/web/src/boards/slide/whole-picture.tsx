import type { RaceCard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../language/index.ts";
import { pictureOf } from "./pictures.ts";

/** The picture to aim for. It fills the window for as long as it is pressed. */
export function WholePicture({ card }: { card: RaceCard }): JSX.Element {
  const [isLarge, setLarge] = useState(false);
  const shape = { "--shape": card.board.width / card.board.height };
  const picture = <img src={pictureOf(card)} alt="" style={shape} draggable={false} />;
  const shrink = (): void => setLarge(false);
  return (
    <>
      <button
        type="button"
        class="whole-picture"
        aria-label={t("slide.enlarge")}
        title={t("slide.enlarge")}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setLarge(true);
        }}
        onLostPointerCapture={shrink}
        onKeyDown={(event) => setLarge(event.key === " " || event.key === "Enter")}
        onKeyUp={shrink}
        onBlur={shrink}
        onContextMenu={(event) => event.preventDefault()}
      >
        {picture}
      </button>
      {isLarge && <div class="enlarged-picture">{picture}</div>}
    </>
  );
}
