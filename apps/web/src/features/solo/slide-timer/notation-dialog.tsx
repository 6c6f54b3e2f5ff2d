import {
  readScramble,
  readSolution,
  writeScramble,
  writeSolution,
  type Grid,
  type Leg,
  type NotationResult,
} from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../../platform/address.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { t } from "../../../platform/language/index.ts";
import { faultText, playLink, reviewLink, type PlayOptions } from "../../../practice/notation.ts";
import { CopyButtons } from "../../../practice/copy-notation.tsx";
import { Button } from "../../../ui/button.tsx";
import { useListener } from "../../../ui/use-listener.ts";
import styles from "./timer.module.css";

/** A link that plays the scramble, or reviews it if there is a solution. */
function linkFor(start: NotationResult<Grid>, solution: string, options: PlayOptions): NotationResult<string> {
  if (!start.ok) return start;
  const steps = readSolution(start.value, solution);
  if (!steps.ok) return steps;
  const link =
    steps.value.length > 0
      ? reviewLink(start.value, writeSolution(start.value, steps.value))
      : playLink(start.value, options);
  return { ok: true, value: link };
}

/** Handles a scramble that is pasted anywhere on the page, or a solution to the current one. */
export function usePastedNotation(start: Grid, options: PlayOptions): void {
  useListener(window, ["paste"], ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text/plain").trim();
    if (!text || (target instanceof Element && target.closest("dialog"))) return;
    const isSolution = /^\W*[UDLR]/i.test(text.normalize("NFKC"));
    const link = isSolution
      ? linkFor({ ok: true, value: start }, text, options)
      : linkFor(readScramble(text), "", options);
    if (link.ok) navigate(link.value);
    else toast(faultText(link));
  });
}

/** Without `leg`, as in a blindfold solve, the current scramble is not shown. */
export function NotationDialog(props: {
  leg: Leg | undefined;
  options: PlayOptions;
  onClose: () => void;
}): JSX.Element {
  const { leg, options, onClose } = props;
  const [scramble, setScramble] = useState("");
  const [solution, setSolution] = useState("");
  const [problem, setProblem] = useState<string>();

  function open(): void {
    const start = leg && !scramble.trim() ? ({ ok: true, value: leg.start } as const) : readScramble(scramble);
    const link = linkFor(start, solution, options);
    if (link.ok) navigate(link.value);
    else setProblem(faultText(link));
  }

  const field = (label: string, placeholder: string, onText: (text: string) => void): JSX.Element => (
    <label class={styles.notation}>
      {label}
      <textarea
        rows={2}
        placeholder={placeholder}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => {
          onText(event.currentTarget.value);
          setProblem(undefined);
        }}
      />
    </label>
  );
  return (
    <Dialog title={t("notation.title")} onClose={onClose}>
      {leg && (
        <div class="row wrap">
          <CopyButtons leg={leg} />
        </div>
      )}
      <p class="quiet">{t("notation.text")}</p>
      {field(t("notation.scramble"), leg ? writeScramble(leg.start) : "1 2 3/4 0 6/7 5 8", setScramble)}
      {field(t("notation.solution"), "URDL2UR2", setSolution)}
      {problem && <Problem>{problem}</Problem>}
      <Button primary label={t(solution.trim() ? "notation.review" : "notation.play")} onClick={open} />
    </Dialog>
  );
}
