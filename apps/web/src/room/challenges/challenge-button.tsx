import type { Game } from "@tilerace/engine";
import type { PlayerTag } from "@tilerace/protocol";
import { SlidersHorizontal, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { guest } from "../../platform/guest.ts";
import { inbox } from "../../platform/inbox.ts";
import { t } from "../../platform/language/index.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { describeChallenge, dropChallenge, sentenceNameOf, sendChallenge } from "./actions.ts";
import styles from "./challenge-button.module.css";

interface ChallengeButtonProps {
  rival: PlayerTag;
  game: Game;
  /** On a profile it is large, and says what it sends. */
  isLarge?: boolean;
}

/** One press sends the classic race, rated unless the rival is a bot. It then waits for the answer. */
export function ChallengeButton({ rival, game, isLarge }: ChallengeButtonProps): JSX.Element | null {
  const [isSending, setSending] = useState(false);
  const pending = inbox.value.outgoing.find((each) => each.rival?.id === rival.id && each.status === "pending");
  const offer = { player: rival.id, settings: { game }, rated: !rival.isBotAccount };

  async function send(): Promise<void> {
    if (isSending) return;
    setSending(true);
    await sendChallenge(offer);
    setSending(false);
  }

  if (guest().isPupil) return null;
  const size = { large: isLarge, grow: isLarge, small: !isLarge };
  return (
    <div class={styles.challenge}>
      <div class="row">
        {pending ? (
          <Button {...size} label={t("challenge.withdraw")} onClick={() => dropChallenge(pending.id)} />
        ) : (
          <Button {...size} primary icon={Swords} label={t("challenge.send")} aria-busy={isSending} onClick={send} />
        )}
        <IconButton
          icon={SlidersHorizontal}
          label={t("challenge.otherSettings")}
          href={`challenge?player=${rival.id}&game=${game}`}
        />
      </div>
      <p role="status" class={isLarge ? "quiet small" : "visually-hidden"}>
        {pending && `${t("challenge.waitingFor", { name: sentenceNameOf(rival) })} `}
        {isLarge && describeChallenge(pending ?? offer)}
      </p>
    </div>
  );
}
