export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // The download has the file in hand well before this.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadJson(name: string, json: string): void {
  download(new File([json], `${name}.json`, { type: "application/json" }));
}

/** Through the share sheet where there is one, and otherwise as a download. */
export async function share(file: File, text: string): Promise<void> {
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  try {
    await navigator.share({ files: [file], text });
  } catch (error) {
    // That is the player closing the sheet.
    if ((error as Error).name === "AbortError") return;
    console.warn(error);
    download(file);
  }
}
