import type { ConnectionStatus } from "@tilerace/client";
import { GAMES } from "@tilerace/engine";
import type { RoomView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { navigate } from "../platform/address.ts";
import { becomeAnotherGuest } from "../platform/guest.ts";
import { Notice } from "../ui/notice.tsx";
import { t } from "../platform/language/index.ts";
import { JoinForm } from "./join-form.tsx";
import { Button } from "../ui/button.tsx";

export type Refusal = Exclude<ConnectionStatus, "connecting" | "online" | "offline" | "left">;

interface RefusedProps {
  reason: Refusal;
  /** The room as it last stood, if this page was ever in it. */
  room?: RoomView;
}

function joinAgain(): void {
  navigate(location.href, "replaceState");
}

function joinAsAnother(): void {
  becomeAnotherGuest();
  joinAgain();
}

/** Why this page is not in the room, and where to go from here. */
export function Refused({ reason, room }: RefusedProps): JSX.Element {
  const text = t(`refusal.${reason}`);
  const nextLink = (link: string, label: string): JSX.Element => (
    <Button key={link} primary label={label} href={link} />
  );

  switch (reason) {
    case "replaced": {
      // Other kinds of room reserve their seats for particular players.
      const takesAnother = room?.kind === "friends";
      return (
        <Notice emoji="eyes" title={t("notice.replaced")} text={text}>
          {takesAnother && (
            <>
              <p>{t("notice.secondPlayer")}</p>
              <Button primary label={t("notice.joinAsAnother")} onClick={joinAsAnother} />
            </>
          )}
          <Button primary={!takesAnother} label={t("notice.playHere")} onClick={joinAgain} />
        </Notice>
      );
    }
    case "bad-code":
    case "no-such-room":
    case "no-such-tournament":
    case "idle":
    case "closed":
      return (
        <Notice
          emoji="map"
          title={t(reason === "idle" || reason === "closed" ? "notice.closed" : "notice.noRoom")}
          text={text}
        >
          <JoinForm />
        </Notice>
      );
    case "no-show":
      return (
        <Notice title={t("duel.calledOff")} text={text}>
          {room
            ? nextLink(`quick/${room.settings.game}`, t("results.onwards.quick"))
            : GAMES.map((game) => nextLink(`quick/${game}`, t("notice.findRivalAt", { game: t(`game.${game}`) })))}
        </Notice>
      );
    case "unlisted":
      return (
        <Notice emoji="tv" title={t("notice.unlisted")} text={text}>
          {nextLink("watch", t("notice.watchAnother"))}
        </Notice>
      );
    case "private":
      return (
        <Notice emoji="calendar" title={t("kind.daily")} text={text}>
          {nextLink("daily", t("notice.ownDaily"))}
        </Notice>
      );
    case "player-deleted":
      return (
        <Notice title={t("notice.deleted")} text={text}>
          <Button primary label={t("notice.joinAsNew")} onClick={joinAgain} />
        </Notice>
      );
    case "other-version":
    case "access-needed":
      return (
        <Notice title={t("notice.shutOut")} text={text}>
          <Button primary label={t("notice.reload")} onClick={() => location.reload()} />
        </Notice>
      );
    case "removed":
    case "banned":
      return <Notice emoji="lock" title={t("notice.shutOut")} text={text} />;
    default:
      return <Notice emoji="lock" title={t("notice.shutOut")} text={text} retry={joinAgain} />;
  }
}
