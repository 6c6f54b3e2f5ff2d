import type { Size } from "@tilerace/engine";

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
  context.imageSmoothingQuality = "high";
  return context;
}

/** Draws a picture in the middle of a box, unstretched: all of it, or enough of it to cover the box. */
export function drawFitted(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement,
  box: Size,
  fit: "contain" | "cover",
): void {
  const scale = Math[fit === "cover" ? "max" : "min"](box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  context.drawImage(image, (box.width - width) / 2, (box.height - height) / 2, width, height);
}

/** Rejects if the address holds no picture. A photo comes out upright, whichever way its camera was held. */
export function loadImage(address: string): Promise<HTMLImageElement> {
  // Unlike decode(), these events also fire in a hidden tab.
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Error("The picture did not load")));
    image.src = address;
  });
}
