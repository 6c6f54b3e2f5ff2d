export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // The browser has read the file long before this.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadJson(name: string, json: string): void {
  download(new File([json], `${name}.json`, { type: "application/json" }));
}

/** Opens the share sheet, or downloads the file if there is none. */
export async function share(file: File, text: string): Promise<void> {
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  try {
    await navigator.share({ files: [file], text });
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name === "AbortError") return;
    console.warn(error);
    download(file);
  }
}
