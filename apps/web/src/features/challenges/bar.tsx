import type { Challenge, Refund } from "@tilerace/protocol";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { address } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { inbox, refreshInbox } from "../../platform/inbox.ts";
import { t } from "../../platform/language/index.ts";
import { playSound } from "../../platform/sound.ts";
import {
  acceptChallenge,
  describeChallenge,
  dropChallenge,
  enterRoom,
  handled,
  isAttended,
  markHandled,
  nameIn,
  sentHere,
} from "../../room/challenges/actions.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { announce, toastFailure } from "../../ui/toasts.tsx";
import { usePolled } from "../../ui/use-time.ts";
import { titleAlert } from "../../ui/use-title.ts";
import styles from "./bar.module.css";

/** A player is not taken away from a room, or from something that they are writing, without a press. */
const BUSY_PATH = /^(r\/|t(\/|$)|decks\/new|deck\/.*\/|admin)/i;

/** The most urgent thing in the inbox. It lies over the top bar, so that it covers no tile. */
export function ChallengeBar(): JSX.Element | null {
  const { incoming, outgoing, refunds } = inbox.value;
  const { path } = address.value;
  const isNew = ({ id }: Challenge): boolean => !handled.value.includes(id);

  const accepted = outgoing.find((each) => each.status === "accepted" && isNew(each));
  if (accepted) return <Accepted key={accepted.id} challenge={accepted} />;

  // A challenge's own page has its buttons.
  const elsewhere = ({ id }: Challenge): boolean => path !== `challenge/${id}`;
  const pending = incoming.findLast((each) => each.status === "pending" && elsewhere(each));
  if (pending) return <Incoming key={pending.id} challenge={pending} />;

  const declined = outgoing.find((each) => each.status === "declined" && isNew(each) && elsewhere(each));
  if (!declined) return refunds.length > 0 ? <Refunded refunds={refunds} /> : null;
  return (
    <Bar key={declined.id} text={t("challenge.declined", { name: nameIn(declined.rival!) })}>
      <IconButton icon={X} label={t("action.close")} onClick={() => markHandled(declined.id)} />
    </Bar>
  );
}

function Incoming({ challenge }: { challenge: Challenge }): JSX.Element {
  const { id, challenger } = challenge;
  return (
    <Bar
      isUrgent
      text={t("challenge.from", { name: nameIn(challenger) })}
      detail={describeChallenge(challenge)}
      href={`challenge/${id}`}
    >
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
    <Bar isUrgent text={t("challenge.accepted", { name: nameIn(rival!) })} detail={describeChallenge(challenge)}>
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
