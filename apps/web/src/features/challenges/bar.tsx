import type { Millis } from "@tilerace/engine";
import { SEAT_TIMEOUT, type Challenge, type Instant, type Refund } from "@tilerace/protocol";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { address } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { inbox, refreshInbox } from "../../platform/inbox.ts";
import { t } from "../../platform/language/index.ts";
import { leftRace } from "../../platform/lobby.ts";
import { playSound } from "../../platform/sound.ts";
import {
  acceptChallenge,
  describeChallenge,
  dropChallenge,
  enterRoom,
  handled,
  isAttended,
  markHandled,
  sentenceNameOf,
  sentHere,
} from "../../room/challenges/actions.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { announce, toastFailure } from "../../ui/toasts.tsx";
import { usePolled, useTimeout } from "../../ui/use-time.ts";
import { titleAlert } from "../../ui/use-title.ts";
import styles from "./bar.module.css";

/** A player is not taken away from a room, or from something that they are writing, without a press. */
const BUSY_PATH = /^(r\/|t(\/|$)|decks\/new|deck\/.*\/|admin)/i;

const DECLINED_SHOWN_FOR: Millis = 8000;

/** The most urgent thing in the inbox. */
export function ChallengeBar(): JSX.Element | null {
  const { incoming, outgoing, refunds } = inbox.value;
  const { path } = address.value;
  const isNew = ({ id }: Challenge): boolean => !handled.value.includes(id);

  const left = leftRace.value;
  if (left && path !== `r/${left.code}`) return <LeftRace {...left} />;

  const accepted = outgoing.find((each) => each.status === "accepted" && isNew(each));
  if (accepted) return <Accepted key={accepted.id} challenge={accepted} />;

  // A challenge's own page has its buttons.
  const elsewhere = ({ id }: Challenge): boolean => path !== `challenge/${id}`;
  const pending = incoming.filter((each) => each.status === "pending" && elsewhere(each));
  const oldest = pending.at(-1);
  if (oldest) return <Incoming key={oldest.id} challenge={oldest} others={pending.length - 1} />;

  const declined = outgoing.find((each) => each.status === "declined" && isNew(each) && elsewhere(each));
  if (declined) return <Declined key={declined.id} challenge={declined} />;
  return refunds.length > 0 ? <Refunded refunds={refunds} /> : null;
}

function LeftRace({ code, at }: { code: string; at: Instant }): JSX.Element {
  const forget = (): void => void (leftRace.value = undefined);
  useTimeout(
    forget,
    useMemo(() => at + SEAT_TIMEOUT - Date.now(), [at]),
  );
  return (
    <Bar isUrgent text={t("challenge.leftRace")} detail={t("challenge.leftRaceText")}>
      <Button primary small label={t("challenge.return")} href={`r/${code}`} onClick={forget} />
      <IconButton icon={X} label={t("action.close")} onClick={forget} />
    </Bar>
  );
}

function Declined({ challenge: { id, rival } }: { challenge: Challenge }): JSX.Element {
  const isHidden = usePolled(() => document.hidden);
  useTimeout(() => markHandled(id), !isHidden && DECLINED_SHOWN_FOR);
  return (
    <Bar text={t("challenge.declined", { name: sentenceNameOf(rival!) })}>
      <IconButton icon={X} label={t("action.close")} onClick={() => markHandled(id)} />
    </Bar>
  );
}

function Incoming({ challenge, others }: { challenge: Challenge; others: number }): JSX.Element {
  const { id, challenger } = challenge;
  return (
    <Bar
      isUrgent
      text={t("challenge.from", { name: sentenceNameOf(challenger) })}
      detail={describeChallenge(challenge)}
      href={`challenge/${id}`}
    >
      {others > 0 && (
        <a class="tag" href="challenges" aria-label={t("challenge.more", { count: others })}>
          +{others}
        </a>
      )}
      <Button primary small label={t("challenge.accept")} onClick={() => acceptChallenge(id)} />
      <IconButton icon={X} label={t("challenge.decline")} onClick={() => dropChallenge(id)} />
    </Bar>
  );
}

/** The race starts when both are in its room, so a tab that nobody is looking at stays out of it. */
function Accepted({ challenge }: { challenge: Challenge }): JSX.Element {
  const { id, code, rival } = challenge;
  const { path } = address.value;
  const isHidden = usePolled(() => document.hidden);
  const enter = (): void => enterRoom(challenge, path === `challenge/${id}` ? "replaceState" : undefined);
  useLayoutEffect(() => {
    if (path === `r/${code}`) markHandled(id);
    else if (isAttended() && sentHere.value.includes(id) && !BUSY_PATH.test(path)) enter();
  }, [path, isHidden]);

  return (
    <Bar
      isUrgent
      text={t("challenge.accepted", { name: sentenceNameOf(rival!) })}
      detail={describeChallenge(challenge)}
    >
      <Button primary small label={t("challenge.play")} onClick={enter} />
      <IconButton icon={X} label={t("action.close")} onClick={() => markHandled(id)} />
    </Bar>
  );
}

function Refunded({ refunds }: { refunds: Refund[] }): JSX.Element {
  const races = refunds.reduce((sum, refund) => sum + refund.races, 0);
  const gains = refunds.flatMap(({ game, points: count }) =>
    count > 0 ? [t("refund.points", { count, game: t(`game.${game}`) })] : [],
  );
  const dismiss = (): Promise<void> => api().call("DELETE me/refunds").then(refreshInbox, toastFailure);
  return (
    <Bar text={t("refund.voided", { count: races })} detail={gains.join(" · ") || t("refund.corrected")} href="me">
      <IconButton icon={X} label={t("action.close")} onClick={dismiss} />
    </Bar>
  );
}

interface BarProps {
  text: string;
  detail?: string;
  href?: string;
  /** Someone is waiting, so it is heard, and shown in the tab's title. */
  isUrgent?: boolean;
  children: ComponentChildren;
}

function Bar({ text, detail, href, isUrgent, children }: BarProps): JSX.Element {
  useEffect(() => {
    announce(text);
    if (!isUrgent) return undefined;
    playSound("item");
    titleAlert.value = text;
    return () => void (titleAlert.value = undefined);
  }, [text]);

  const Words = href ? "a" : "p";
  return (
    <aside class={styles.bar} aria-label={text}>
      <Words class="grow" href={href}>
        <b class="ellipsis">{text}</b>
        {detail && <small class="ellipsis">{detail}</small>}
      </Words>
      {children}
    </aside>
  );
}
