import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

export function ReviewLink({ href }: { href: string }): JSX.Element {
  return <Button small icon={GraduationCap} label={t("review.open")} href={href} />;
}
