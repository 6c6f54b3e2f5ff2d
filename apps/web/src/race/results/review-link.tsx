import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";

export function ReviewLink({ href }: { href: string }): JSX.Element {
  return (
    <a class="button small" href={href}>
      <GraduationCap aria-hidden />
      {t("review.open")}
    </a>
  );
}
