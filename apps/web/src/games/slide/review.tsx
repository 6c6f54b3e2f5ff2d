import type { SlideBoard } from "@tilerace/engine";
import type { JSX } from "preact";
import { runInSlices } from "../../platform/time-slices.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";

/** Sets a player's steps beside the solver's. A length is called the fewest only where that is proven. */
export function SlideReview({ first, steps }: { first: SlideBoard; steps: number }): JSX.Element {
  const { value } = useLoaded(
    async (cancel) => {
      const { parOf } = await import("./par.ts");
      return runInSlices(parOf([first, ...(first.next ?? [])]), cancel);
    },
    [first],
  );
  const taken = t("slide.steps", { count: steps });
  // Show one line while solving too, so that the buttons below do not move.
  if (!value) return <p>{taken}</p>;

  const enough = Math.min(steps, value.steps);
  if (enough === steps) return <p>{t(value.isFewest ? "slide.perfect" : "slide.matched", { steps: taken })}</p>;
  return <p>{t(value.isFewest ? "slide.fewest" : "slide.enough", { steps: taken, enough })}</p>;
}
