import type { EntrantView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { SignInHint } from "../../account/sign-in-link.tsx";
import { guest } from "../../platform/guest.ts";
import { language, t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { nameOf } from "../../ui/racer-name.tsx";
import { usePublicSite } from "../../ui/use-public-site.ts";
import type { Tournament } from "./use-tournament.ts";
import projectorStyles from "../../room/projector.module.css";
import styles from "./class-entry.module.css";

// How a class gets into its lesson or homework, and who has.

/** For a stranger, or for a pupil or a teacher on a wiped browser. */
export function ClassOnly({ code }: { code: string }): JSX.Element {
  // A pupil who is signed in has moved, or has another class's link.
  const { isPupil } = guest();
  return (
    <Notice emoji="lock" title={t("classEvent.only")} text={t("refusal.class-only")}>
      {isPupil && <Button primary label={t("classEvent.toMyClass")} href="my-class" />}
      <Button primary={!isPupil} label={t("classEvent.useCard")} href={`card?next=t/${code}`} />
      <SignInHint text={t("classEvent.ownClass")} />
    </Notice>
  );
}

function cardAddress(site: string): string {
  return `${site.replace(/^https?:\/\//, "")}card`;
}

export function CardInvitation({ tournament: { code } }: { tournament: Tournament }): JSX.Element {
  const { site } = usePublicSite();
  return (
    <>
      <p>{t("classEvent.getInText", { address: cardAddress(site) })}</p>
      <CopyButton text={`${site}t/${code}`} label={t("invite.copy")} />
    </>
  );
}

export function CardPoster({ code }: { code: string }): JSX.Element {
  const { site } = usePublicSite();
  return (
    <section class={`stack text-center ${projectorStyles.poster}`}>
      <h1>{t("classEvent.useCard")}</h1>
      <p class={`highlight ${styles.address}`}>{cardAddress(site)}</p>
      <QrCode text={`${site}t/${code}`} label={t("invite.qr")} />
    </section>
  );
}

/** A projector has room for so many names, and for so many in smaller type. Nobody scrolls it. */
const MAX_UNCROWDED = 30;
const MAX_PROJECTED = 60;

interface AttendanceProps {
  pupils: EntrantView[];
  isProjected?: boolean;
  /** The standings have the others. */
  onlyMissing?: boolean;
}

/** Who of the class is here, and who is not yet. */
export function Attendance({ pupils, isProjected, onlyMissing }: AttendanceProps): JSX.Element {
  const limit = isProjected && pupils.length > MAX_PROJECTED ? MAX_PROJECTED / 2 : undefined;
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  const byName = pupils.toSorted((a, b) => compare(a.name, b.name));
  return (
    <>
      {(onlyMissing ? [false] : [true, false]).map((isHere) => {
        const label = t(isHere ? "classEvent.here" : "classEvent.notHere");
        const group = byName.filter((pupil) => Boolean(pupil.isHere) === isHere);
        const shown = group.slice(0, limit);
        return (
          <div
            key={label}
            class={`stack ${styles.attendance}`}
            data-here={isHere}
            data-crowded={pupils.length > MAX_UNCROWDED}
          >
            <h3>{t("homework.counted", { label, all: group.length })}</h3>
            <ul class="chips" aria-label={label}>
              {shown.map((pupil) => (
                <li key={pupil.entrant}>
                  <bdi class="ellipsis">{nameOf(pupil)}</bdi>
                </li>
              ))}
              {group.length > shown.length && <li>+{group.length - shown.length}</li>}
            </ul>
          </div>
        );
      })}
    </>
  );
}
