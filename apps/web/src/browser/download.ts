export function downloadJson(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  // The download has the file in hand well before this.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
