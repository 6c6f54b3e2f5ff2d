import type { Page } from "@playwright/test";
import { dialRoom, Player, type Api } from "@tilerace/client";
import { link } from "@tilerace/engine";

export interface Finding {
  measure: string;
  found: string;
  target: string;
}

export const WINDOW = { viewport: { width: 1280, height: 800 }, locale: "en-GB" };

/** A rival who is always ready, and gives up at once so that no race waits for them. */
export function joinAsRival(api: Api, code: string): Player {
  const rival = new Player(dialRoom(api, code, () => ({ name: "Rival" })));
  rival.events.on("changed", () => {
    if (rival.room?.phase === "waiting" && rival.me?.ready === false) rival.send({ type: "ready", ready: true });
    rival.race?.act({ type: "give-up" });
  });
  return rival;
}

export async function labelsOn(page: Page): Promise<string[]> {
  await page.getByRole("grid", { name: "Your board" }).waitFor();
  return page.evaluate(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel!));
}

/** The two cells of some pair that can be linked on the page's board. */
export async function openPair(page: Page, width: number): Promise<number[]> {
  const labels = await labelsOn(page);
  const faces = [...new Set(["empty", ...labels])];
  const cells = labels.map((label) => faces.indexOf(label));
  return link.legalMoves(link.fromGrid({ width, height: cells.length / width, cells }))[0]!;
}

/**
 * Presses each group of cells in turn, at a steady rate, and gives the frames a second meanwhile. The presses are made
 * inside the page, since real ones from outside would cost the machine more than the game does.
 */
export function pressSteadily(page: Page, groups: number[][], perSecond: number): Promise<number> {
  return page.evaluate(
    async ([waiting, interval]) => {
      const cells = document.querySelectorAll("[role=gridcell]");
      const boxes = [...cells].map((cell) => cell.getBoundingClientRect());
      const start = performance.now();
      let frames = 0;

      for (let pressed = 0; pressed < waiting.length; frames++) {
        await new Promise(requestAnimationFrame);
        for (; pressed < waiting.length && pressed * interval <= performance.now() - start; pressed++) {
          for (const cell of waiting[pressed]!) {
            const { x, y, width } = boxes[cell]!;
            const press = {
              bubbles: true,
              pointerId: 1,
              pointerType: "mouse",
              clientX: x + width / 2,
              clientY: y + width / 2,
            };
            for (const type of ["pointerdown", "pointerup"]) cells[cell]?.dispatchEvent(new PointerEvent(type, press));
          }
        }
      }
      return (frames * 1000) / (performance.now() - start);
    },
    [groups, 1000 / perSecond] as const,
  );
}
