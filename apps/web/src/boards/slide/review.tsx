import { isProvenShortest, searchSlide, type SlideBoard } from "@tilerace/engine";
import type { JSX } from "preact";
import { thinkBetweenFrames } from "../../browser/time-slices.ts";
import { useLoaded } from "../../controls/use-loaded.ts";
import { t } from "../../language/index.ts";

/** Sets a player's steps beside the solver's. A length is called the fewest only where that is proven. */
export function SlideReview({ first, steps }: { first: SlideBoard; steps: number }): JSX.Element | null {
  const { value } = useLoaded(async () => {
    const solution = await thinkBetweenFrames(searchSlide(first));
    const enough = Math.min(steps, solution?.length ?? steps);
    return { enough, isFewest: isProvenShortest(first, enough) };
  }, [first, steps]);
  if (!value) return null;

  const { enough, isFewest } = value;
  if (enough === steps) return <p>{t(isFewest ? "slide.perfect" : "slide.matched", { steps })}</p>;
  return <p>{t(isFewest ? "slide.fewest" : "slide.enough", { steps, enough })}</p>;
}
