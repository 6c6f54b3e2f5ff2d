export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
  context.imageSmoothingQuality = "high";
  return context;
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
