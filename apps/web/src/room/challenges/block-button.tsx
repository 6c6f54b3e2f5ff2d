import type { PlayerTag } from "@tilerace/protocol";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { sentenceNameOf } from "./actions.ts";

interface BlockButtonProps {
  player: PlayerTag;
  isBlocked?: boolean;
  onChanged: () => void;
}

export function BlockButton({ player, isBlocked, onChanged }: BlockButtonProps): JSX.Element {
  const change = (): Promise<void> =>
    api()
      .call(isBlocked ? "DELETE players/:id/block" : "PUT players/:id/block", { id: player.id })
      .then(onChanged, toastFailure);

  if (isBlocked) return <Button small label={t("block.lift")} onClick={change} />;
  return (
    <ConfirmButton
      small
      label={t("block.do")}
      title={t("block.ask", { name: sentenceNameOf(player) })}
      yes={t("block.yes")}
      onYes={change}
    >
      <p>{t("block.text")}</p>
    </ConfirmButton>
  );
}
