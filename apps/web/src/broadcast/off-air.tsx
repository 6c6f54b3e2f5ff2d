import type { Broadcast } from "@tilerace/client";
import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

/** Why a broadcast cannot be watched, and what can be instead. */
export function OffAir({ broadcast: { failure, notes, tuning } }: { broadcast: Broadcast }): JSX.Element {
  const { reason } = failure!;
  const isGone = reason === "no-such-room";
  const titles = { unlisted: t("notice.unlisted"), locked: t("invite.locked"), "no-such-room": t("notice.noRoom") };
  const title = isGone && tuning ? t("broadcast.ended") : titles[reason as keyof typeof titles];
  const text = reason === "private" ? t("broadcast.private") : t(`refusal.${reason}`);
  return (
    <Notice emoji="tv" title={title ?? t("broadcast.cannotWatch")} text={isGone && tuning ? undefined : text}>
      {isGone && notes?.match && <Button primary label={t("broadcast.matchPage")} href={`match/${notes.match}`} />}
      <Button label={t("notice.watchAnother")} href="watch" />
    </Notice>
  );
}
