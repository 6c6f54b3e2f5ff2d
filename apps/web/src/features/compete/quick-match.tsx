import { BOT_OFFER_AFTER, QUEUE_POLL_INTERVAL } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { Notice } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { gameNamed, GameTabs } from "./game-tabs.tsx";
import { Button } from "../../ui/button.tsx";
import { openRoom } from "../../room/open-room.ts";

export default function QuickMatch({ name }: { name?: string }): JSX.Element {
  const game = gameNamed(name);
  const [waited, setWaited] = useState(0);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    let isWaiting = true;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function poll(): Promise<void> {
      try {
        const reply = await api().call("POST quick/:game", { game });
        if (!isWaiting) return;
        isWaiting = reply.code === undefined;
        if (reply.code) return navigate(`r/${reply.code}`, "replaceState");
        setWaited(reply.waited);
        setProblem(undefined);
      } catch (error) {
        setProblem(failureText(error));
      }
      if (isWaiting) timer = setTimeout(poll, QUEUE_POLL_INTERVAL);
    }

    void poll();
    return () => {
      clearTimeout(timer);
      // The queue also forgets a player who stops asking.
      if (isWaiting) api().call("DELETE quick/:game", { game }).catch(console.warn);
      isWaiting = false;
    };
  }, []);

  const raceBot = (): Promise<void> => openRoom({ settings: { game }, bot: "keen" }, "?ready", "replaceState");

  return (
    <Notice emoji="bolt" title={t("quick.searching")} text={problem ?? t("quick.text")}>
      <GameTabs page="quick" game={game} />
      <p role="timer" class="big-figure">
        {clockTime(waited)}
      </p>
      {waited >= BOT_OFFER_AFTER && <Button primary emoji="robot" label={t("quick.raceBot")} onClick={raceBot} />}
    </Notice>
  );
}
