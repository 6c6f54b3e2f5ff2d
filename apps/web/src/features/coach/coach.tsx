import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { address } from "../../platform/address.ts";
import { t } from "../../platform/language/index.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { BlindSpots } from "./blind-spots.tsx";
import { Pauses } from "./pauses.tsx";
import { subjectOf } from "./subject.ts";
import styles from "./coach.module.css";

/** Link's coach: the long pauses of one game, and the blind spots of whoever played it. */
export default function CoachScreen(): JSX.Element {
  const { value: subject, error } = useLoaded((cancel) => subjectOf(address.peek().query, cancel), []);
  if (error)
    return <Notice title={t("review.unavailable")} text={failureText(error)} retry={() => location.reload()} />;
  if (subject === undefined) return <Loading />;
  if (typeof subject === "string") {
    return (
      <Notice title={t("review.unavailable")} text={subject}>
        <Button primary label={t("coach.yourSpots")} href="coach" />
      </Notice>
    );
  }

  const { game, name, player } = subject;
  return (
    <SitePage title={name ? `${t("coach.title")} · ${name}` : t("coach.title")}>
      <div class={styles.panels}>
        {game && <Pauses {...game} />}
        <BlindSpots player={player} />
      </div>
      {history.length > 1 && <TextLink icon={ArrowLeft} label={t("review.back")} onClick={() => history.back()} />}
    </SitePage>
  );
}
