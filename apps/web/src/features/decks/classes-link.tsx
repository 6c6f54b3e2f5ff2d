import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { mayOpen } from "../../platform/pupil.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

/** Teachers come for the decks, so this is where they find classes. On a `deck`'s page, theirs lead to a lesson on it. */
export function ClassesLink({ deck }: { deck?: string }): JSX.Element | null {
  const mayTeach = mayOpen("classes");
  const { value } = useLoaded(async () => (deck && mayTeach ? api().call("GET classes") : undefined), []);
  if (!mayTeach) return null;
  if (value?.classes.length) {
    return (
      <div class="row wrap">
        <p>{t("classes.useDeck")}</p>
        {value.classes.map(({ id, name }) => (
          <Button key={id} small icon={Users} label={name} href={`t?class=${id}&deck=${deck}`} />
        ))}
        <TextLink label={t("classes.title")} href="classes" />
      </div>
    );
  }
  return (
    <div class="row spread">
      <p class="quiet">{t("classes.offer")}</p>
      <Button small icon={Users} label={t("classes.title")} href="classes" />
    </div>
  );
}
