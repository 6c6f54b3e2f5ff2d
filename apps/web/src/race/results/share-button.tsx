import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { share } from "../../platform/download.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { toastFailure } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { drawPoster, type Poster } from "./share-picture.ts";
import { Button } from "../../ui/button.tsx";

export function ShareButton({ poster }: { poster: () => Poster }): JSX.Element {
  const { site } = usePublicSite();

  async function sharePicture(): Promise<void> {
    const shown = poster();
    await share(await drawPoster(shown, `Tilerace · ${new URL(site).host}`), `${shown.title} ${site}`);
  }

  return <Button small icon={Share2} label={t("results.share")} onClick={() => sharePicture().catch(toastFailure)} />;
}
