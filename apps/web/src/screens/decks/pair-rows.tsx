import { ApiError } from "@tilerace/client";
import { SIDES, type Pair, type Side, type SideName } from "@tilerace/engine";
import { MOST_PICTURE_BYTES } from "@tilerace/protocol";
import { ImagePlus, LoaderCircle, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SidePicture } from "../../boards/link/deck/sides.tsx";
import { api } from "../../browser/guest.ts";
import { siteFacts } from "../../browser/site-facts.ts";
import { FileButton } from "../../controls/file-button.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { toastFailure } from "../../controls/toasts.tsx";
import { useLoaded } from "../../controls/use-loaded.ts";
import { t } from "../../language/index.ts";
import { SwapButton } from "./list-preview.tsx";
import { usePage } from "./pages.tsx";

const BLANK: Pair = { a: {}, b: {} };
const FEWEST_ROWS = 4;

interface PairRowsProps {
  pairs: Pair[];
  /** The row that could not be saved. */
  faulty: number | undefined;
  /** An upload ends later, so a change is made to the pairs as they are by then. */
  onChange: (edit: (pairs: Pair[]) => Pair[]) => void;
  onSwap: () => void;
  /** Several lines were pasted into one field. */
  onList: (text: string) => void;
}

export function isBlank(pair: Pair): boolean {
  return SIDES.every((side) => !pair[side].text && !pair[side].picture);
}

/** A deck as a table to type in. There is always an empty row at its end. */
export function PairRows({ pairs, faulty, onChange, onSwap, onList }: PairRowsProps): JSX.Element {
  const { value: site } = useLoaded(siteFacts, []);
  const rows = padded(pairs, Math.max(FEWEST_ROWS, pairs.findLastIndex((pair) => !isBlank(pair)) + 2));
  const { start, end, chooser, turnTo } = usePage(rows.length);
  const table = useRef<HTMLOListElement>(null);
  // A row that is deleted during an upload would move the picture to another.
  const [uploads, setUploads] = useState(0);

  useEffect(() => (faulty === undefined ? undefined : turnTo(faulty)), [faulty]);
  useEffect(() => table.current!.querySelector<HTMLElement>("[data-faulty=true] input")?.focus(), [faulty, start]);

  function edit(row: number, side: SideName, part: Side): void {
    onChange((before) => {
      const all = padded(before, row + 1);
      return all.with(row, { ...all[row]!, [side]: { ...all[row]![side], ...part } });
    });
  }

  async function upload(row: number, side: SideName, file: File): Promise<void> {
    if (file.size > MOST_PICTURE_BYTES) return toastFailure(new ApiError("picture-too-large"));
    setUploads((count) => count + 1);
    await api()
      .uploadDeckPicture(file)
      .then((picture) => edit(row, side, { picture }), toastFailure);
    setUploads((count) => count - 1);
  }

  function takeList(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/\S\s*[\t\n\r]\s*\S/.test(text)) return;
    event.preventDefault();
    onList(text);
  }

  function goOn(event: KeyboardEvent): void {
    const fields = [...table.current!.querySelectorAll<HTMLElement>("input[type=text]")];
    // Enter also ends a word in a Chinese input method.
    if (event.key === "Enter" && !event.isComposing)
      fields[fields.indexOf(event.currentTarget as HTMLElement) + 1]?.focus();
  }

  function fieldFor(row: number, side: SideName): JSX.Element {
    const { text = "", picture } = rows[row]![side];
    const place = t("decks.place", { row: row + 1, side: t(`decks.sides.${side}`) });
    return (
      <div key={side} class="side-field">
        <input
          type="text"
          dir="auto"
          autocapitalize="off"
          aria-label={place}
          placeholder={t(`decks.sides.${side}`)}
          value={text}
          onInput={(event) => edit(row, side, { text: event.currentTarget.value })}
          onPaste={takeList}
          onKeyDown={goOn}
        />
        {picture ? (
          <button
            class="icon-button"
            aria-label={t("decks.removePicture", { place })}
            title={t("decks.removePicture", { place })}
            onClick={() => edit(row, side, { picture: undefined })}
          >
            <SidePicture picture={picture} />
          </button>
        ) : (
          site?.uploads && (
            <FileButton
              class="icon-button"
              icon={ImagePlus}
              label={t("decks.addPicture", { place })}
              accept="image/*"
              onFile={(file) => upload(row, side, file)}
            />
          )
        )}
      </div>
    );
  }

  return (
    <>
      {chooser}
      <ol ref={table} class="pair-rows">
        {rows.slice(start, end).map((_, index) => {
          const row = start + index;
          return (
            <li key={row} data-faulty={row === faulty}>
              <small>{row + 1}</small>
              {SIDES.map((side) => fieldFor(row, side))}
              <IconButton
                icon={Trash2}
                label={t("decks.deleteRow", { row: row + 1 })}
                disabled={row >= pairs.length || uploads > 0}
                onClick={() => onChange((before) => before.toSpliced(row, 1))}
              />
            </li>
          );
        })}
      </ol>
      <div class="row wrap">
        {end < rows.length && (
          <button class="button" onClick={() => turnTo(rows.length - 1)}>
            {t("decks.addRow")}
          </button>
        )}
        {uploads === 0 && <SwapButton onSwap={onSwap} />}
        {uploads > 0 && (
          <p class="row quiet">
            <LoaderCircle aria-hidden />
            {t("slide.uploading")}
          </p>
        )}
      </div>
    </>
  );
}

function padded(pairs: Pair[], length: number): Pair[] {
  return [...pairs, ...Array<Pair>(Math.max(0, length - pairs.length)).fill(BLANK)];
}
