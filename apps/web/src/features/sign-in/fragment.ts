/** Takes a link's secret out of the address, and so out of Back. No page can take it out of the browser's History. */
export function hideFragment(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
