import type { Millis } from "@tilerace/engine";
import type { Challenge } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { api, loadMe } from "../../platform/guest.ts";
import { inbox } from "../../platform/inbox.ts";
import { t } from "../../platform/language/index.ts";
import { PlayerLink } from "../../race/results/links.tsx";
import {
  acceptChallenge,
  describeChallenge,
  dropChallenge,
  enterRoom,
  markHandled,
  sentenceNameOf,
} from "../../room/challenges/actions.ts";
import { BlockButton } from "../../room/challenges/block-button.tsx";
import { Button } from "../../ui/button.tsx";
import { LinkField } from "../../ui/link-field.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { failureText, reasonOf } from "../../ui/toasts.tsx";
import { useLoaded, useRefreshed } from "../../ui/use-loaded.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";

const REFRESH_INTERVAL: Millis = 10_000;
const MINUTE: Millis = 60_000;

/** One challenge, for its sender, for its rival, or for whoever has opened its link. */
export default function ChallengeScreen({ id = "" }: { id?: string }): JSX.Element {
  const me = useLoaded(loadMe, []);
  const { value, error } = useRefreshed(() => api().call("GET challenges/:id", { id }), REFRESH_INTERVAL, [
    inbox.value,
  ]);
  // A challenge outlasts a restart of the server, so its page does too.
  const latest = useRef(value);
  const challenge = (latest.current = value ?? latest.current);

  if (reasonOf(error) === "no-such-challenge") return <Ended title={t("challenge.gone")} text={failureText(error)} />;
  if (!challenge || !me.value) {
    const failure = error ?? me.error;
    if (failure === undefined) return <Loading />;
    return <Notice title={t("notice.offline")} text={failureText(failure)} retry={() => location.reload()} />;
  }

  const isOwn = challenge.challenger.id === me.value.id;
  const rival = challenge.rival && sentenceNameOf(challenge.rival);
  if (challenge.status === "declined") {
    markHandled(id);
    return <Ended title={t("challenge.declined", { name: rival! })} />;
  }
  if (challenge.status === "pending")
    return isOwn ? <Sent challenge={challenge} /> : <Received challenge={challenge} />;
  return (
    <Notice emoji="bolt" title={t("challenge.accepted", { name: rival! })} text={describeChallenge(challenge)}>
      <Button primary large label={t("challenge.play")} onClick={() => enterRoom(challenge, "replaceState")} />
    </Notice>
  );
}

function Ended({ title, text }: { title: string; text?: string }): JSX.Element {
  return (
    <Notice title={title} text={text}>
      <Button primary label={t("lobby.findAnother")} href="challenges" />
    </Notice>
  );
}

function Sent({ challenge }: { challenge: Challenge }): JSX.Element {
  const { id, rival } = challenge;
  const { site } = usePublicSite();
  return (
    <Notice
      emoji="bolt"
      title={rival ? t("challenge.waitingFor", { name: sentenceNameOf(rival) }) : t("challenge.linkReady")}
      text={describeChallenge(challenge)}
    >
      {!rival && <LinkField label={t("challenge.link")} text={`${site}challenge/${id}`} />}
      <p class="quiet small">
        {t("challenge.meanwhile")} <Expiry challenge={challenge} />
      </p>
      <Button label={t("challenge.withdraw")} onClick={() => dropChallenge(id).then(leave)} />
    </Notice>
  );
}

function Received({ challenge }: { challenge: Challenge }): JSX.Element {
  const { id, challenger, rival, rated } = challenge;
  return (
    <Notice
      emoji="bolt"
      title={t("challenge.from", { name: sentenceNameOf(challenger) })}
      text={describeChallenge(challenge)}
    >
      <p class="quiet small">
        {rated && `${t("challenge.ratedText")} `}
        <Expiry challenge={challenge} />
      </p>
      <Button primary large label={t("challenge.accept")} onClick={() => acceptChallenge(id, "replaceState")} />
      {rival && <Button label={t("challenge.decline")} onClick={() => dropChallenge(id).then(leave)} />}
      <div class="row spread">
        <PlayerLink player={challenger} />
        <BlockButton player={challenger} onChanged={leave} />
      </div>
    </Notice>
  );
}

function Expiry({ challenge }: { challenge: Challenge }): JSX.Element {
  return <>{t("challenge.runsOut", { count: Math.ceil(challenge.expiresIn / MINUTE) })}</>;
}

function leave(): void {
  navigate("challenges", "replaceState");
}
