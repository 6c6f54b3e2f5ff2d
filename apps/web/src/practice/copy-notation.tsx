import { writeScramble, writeSolution, type Leg } from "@tilerace/engine";
import type { JSX } from "preact";
import { CopyButton } from "../ui/copy-button.tsx";
import { t } from "../platform/language/index.ts";

export function CopyButtons({ leg: { start, steps } }: { leg: Leg }): JSX.Element {
  return (
    <>
      <CopyButton isSmall text={writeScramble(start)} label={t("notation.copyScramble")} />
      {steps.length > 0 && <CopyButton isSmall text={writeSolution(start, steps)} label={t("notation.copySolution")} />}
    </>
  );
}
