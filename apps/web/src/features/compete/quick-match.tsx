import { BOT_OFFER_AFTER } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { queuedFor } from "../../platform/lobby.ts";
import { wait } from "../../platform/queue.ts";
import { OpenPlayers } from "../../room/challenges/open-players.tsx";
import { openRoom } from "../../room/open-room.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { failureText, reasonOf } from "../../ui/toasts.tsx";
import { gameNamed, GameTabs } from "./game-tabs.tsx";
import { signInLink } from "../../account/sign-in-link.tsx";
import { Notice } from "../../ui/notice.tsx";

export default function QuickMatch({ name }: { name?: string }): JSX.Element {
  const game = gameNamed(name);
  useLayoutEffect(() => void (queuedFor.value = game), []);
  const raceBot = (): Promise<void> => openRoom({ settings: { game }, bot: "keen" }, "?ready", "replaceState");

  const { waited, error } = wait.value;
  if (reasonOf(error) === "sign-in-needed") {
    return (
      <Notice emoji="lock" title={t("home.doors.quick.title")} text={failureText(error)}>
        <Button primary label={t("signIn.title")} href={signInLink()} />
        <Button emoji="robot" label={t("quick.raceBot")} onClick={raceBot} />
      </Notice>
    );
  }
  return (
    <SitePage title={t("home.doors.quick.title")}>
      <GameTabs page="quick" game={game} />
      <div class="two-columns">
        <section class="panel stack text-center">
          <h2>{t("quick.searching")}</h2>
          <p role="timer" class="big-figure">
            {clockTime(waited)}
          </p>
          <p>{error === undefined ? t("quick.text") : failureText(error)}</p>
          <Button label={t("queue.playAlone")} href={`play/${game}`} />
          <p class="quiet small">{t("queue.playAloneText")}</p>
          {waited >= BOT_OFFER_AFTER && <Button primary emoji="robot" label={t("quick.raceBot")} onClick={raceBot} />}
        </section>
        <OpenPlayers game={game}>
          <TextLink label={t("lobby.more")} href="challenges" />
        </OpenPlayers>
      </div>
    </SitePage>
  );
}
