import { ApiError } from "@tilerace/client";
import { SIDES, type Pair, type Side, type SideName } from "@tilerace/engine";
import { MAX_PICTURE_BYTES } from "@tilerace/protocol";
import { ImagePlus, Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SidePicture } from "../../games/decks/sides.tsx";
import { api } from "../../platform/guest.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { SwapButton } from "./list-preview.tsx";
import { usePage } from "./pagination.tsx";
import { TextInput } from "../../ui/form.tsx";
import styles from "./pair-rows.module.css";

const BLANK: Pair = { a: {}, b: {} };
const MIN_ROWS = 4;

/** A change is a function, because an upload finishes later and must apply to the pairs as they are then. */
type Edit = (pairs: Pair[]) => Pair[];

interface PairRowsProps {
  pairs: Pair[];
  /** The row that could not be saved. */
  faulty: number | undefined;
  /** Deleting and swapping are disabled during an upload, or the picture would land in the wrong field. */
  isUploading: boolean;
  onUploads: (more: 1 | -1) => void;
  onChange: (edit: Edit) => void;
  onSwap: () => void;
  /** Several lines were pasted into one field. */
  onList: (text: string) => void;
}

export function isBlank(pair: Pair): boolean {
  return SIDES.every((side) => !pair[side].text && !pair[side].picture);
}

/** A deck as a table to type in. There is always an empty row at its end. */
export function PairRows(props: PairRowsProps): JSX.Element {
  const { pairs, faulty, isUploading, onUploads, onChange, onSwap, onList } = props;
  const { value: site } = useLoaded(loadSiteInfo, []);
  const rows = padded(pairs, Math.max(MIN_ROWS, pairs.findLastIndex((pair) => !isBlank(pair)) + 2));
  const { start, end, chooser, turnTo } = usePage(rows.length);
  const table = useRef<HTMLOListElement>(null);
  /** The undo stack. */
  const [undos, setUndos] = useState<(() => void)[]>([]);

  useEffect(() => (faulty === undefined ? undefined : turnTo(faulty)), [faulty]);
  useEffect(() => table.current!.querySelector<HTMLElement>("[data-faulty=true] input")?.focus(), [faulty, start]);

  function edit(row: number, side: SideName, part: Side): void {
    onChange((before) => {
      const all = padded(before, row + 1);
      return all.with(row, { ...all[row]!, [side]: { ...all[row]![side], ...part } });
    });
  }

  async function upload(row: number, side: SideName, file: File): Promise<void> {
    if (file.size > MAX_PICTURE_BYTES) return toastFailure(new ApiError("picture-too-large"));
    onUploads(1);
    await api()
      .call("POST decks/picture", { body: file })
      .then(({ id }) => edit(row, side, { picture: id }), toastFailure);
    onUploads(-1);
  }

  function deleteRow(row: number): void {
    const pair = pairs[row]!;
    onChange((before) => before.toSpliced(row, 1));
    setUndos([...undos, () => onChange((before) => before.toSpliced(row, 0, pair))]);
  }

  function removePicture(row: number, side: SideName, picture: string): void {
    edit(row, side, { picture: undefined });
    setUndos([...undos, () => edit(row, side, { picture })]);
  }

  function undo(): void {
    undos.at(-1)!();
    setUndos(undos.slice(0, -1));
  }

  function swap(): void {
    onSwap();
    setUndos([...undos, onSwap]);
  }

  function handlePaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/\S\s*[\t\n\r]\s*\S/.test(text)) return;
    event.preventDefault();
    onList(text);
  }

  function focusNextField(event: KeyboardEvent): void {
    const fields = [...table.current!.querySelectorAll<HTMLElement>("input[type=text]")];
    // Enter also ends a word in a Chinese input method.
    if (event.key === "Enter" && !event.isComposing)
      fields[fields.indexOf(event.currentTarget as HTMLElement) + 1]?.focus();
  }

  function fieldFor(row: number, side: SideName): JSX.Element {
    const { text = "", picture } = rows[row]![side];
    const place = t("decks.place", { row: row + 1, side: t(`decks.sides.${side}`) });
    return (
      <div key={side} class={styles.side}>
        <TextInput
          autocapitalize="off"
          aria-label={place}
          placeholder={t(`decks.sides.${side}`)}
          value={text}
          onText={(typed) => edit(row, side, { text: typed })}
          onPaste={handlePaste}
          onKeyDown={focusNextField}
        />
        {picture ? (
          <button
            class="icon-button"
            aria-label={t("decks.removePicture", { place })}
            title={t("decks.removePicture", { place })}
            onClick={() => removePicture(row, side, picture)}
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
      <ol ref={table} class={styles.rows}>
        {rows.slice(start, end).map((_, index) => {
          const row = start + index;
          return (
            <li key={row} data-faulty={row === faulty}>
              <small class="quiet">{row + 1}</small>
              {SIDES.map((side) => fieldFor(row, side))}
              <IconButton
                icon={Trash2}
                label={t("decks.deleteRow", { row: row + 1 })}
                disabled={row >= pairs.length || isUploading}
                onClick={() => deleteRow(row)}
              />
            </li>
          );
        })}
      </ol>
      <div class="row wrap">
        {end < rows.length && <Button label={t("decks.addRow")} onClick={() => turnTo(rows.length - 1)} />}
        {!isUploading && <SwapButton onSwap={swap} />}
        {undos.length > 0 && <Button icon={Undo2} label={t("decks.undo")} disabled={isUploading} onClick={undo} />}
      </div>
    </>
  );
}

function padded(pairs: Pair[], length: number): Pair[] {
  return [...pairs, ...Array<Pair>(Math.max(0, length - pairs.length)).fill(BLANK)];
}
