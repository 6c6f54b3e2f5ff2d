import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { mayOpen } from "../../platform/pupil.ts";
import { Button } from "../../ui/button.tsx";

/** Teachers come for the decks, so this is where they find classes. */
export function ClassesLink(): JSX.Element | null {
  if (!mayOpen("classes")) return null;
  return (
    <div class="row spread">
      <p class="quiet">{t("classes.offer")}</p>
      <Button small icon={Users} label={t("classes.title")} href="classes" />
    </div>
  );
}
