import ownLogo from "../../generated/favicon.png";

/** The operator's logo, by its stamp in the site's information, or else the game's own. */
export function logoUrl(stamp: string | undefined): string {
  return stamp ? `api/site/logo?${stamp}` : ownLogo;
}
