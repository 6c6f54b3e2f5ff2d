import type { Broadcast, OnAir } from "@tilerace/client";
import type { Shot } from "@tilerace/protocol";
import { MessageCircle } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OffAir } from "../../broadcast/off-air.tsx";
import { Show } from "../../broadcast/show.tsx";
import { scoreboardOf } from "../../broadcast/standings.tsx";
import { useBroadcast, useShownRace, useUpdates } from "../../broadcast/use-broadcast.ts";
import { address, navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { keepAwake } from "../../platform/wake-lock.ts";
import { Highlights } from "../../race/picture/highlights.tsx";
import { linkedMoment, momentQuery } from "../../race/picture/moment-link.ts";
import { FullScreen } from "../../race/picture/screen.tsx";
import { ShareButton } from "../../race/results/share-button.tsx";
import { posterOf } from "../../room/results/poster.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { HomeLink, MuteButton } from "../../ui/top-bar.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { AudienceChat, hasRoomForChat } from "./audience-chat.tsx";
import { Controls, Timeline } from "./controls.tsx";
import styles from "./viewer.module.css";

/** A broadcast with its controls and its chat. What a commentator chooses is what everyone sees. */
export function Viewer({ code, isCommentator }: { code: string; isCommentator: boolean }): JSX.Element {
  const broadcast = useBroadcast(code, { readsChat: true, outlastsListing: isCommentator });
  const { notes, tuning, failure, held } = broadcast;
  const [own, setOwn] = useState<Shot>();
  const [showsChat, setShowsChat] = useState(hasRoomForChat.peek());
  const onAir = useShownRace(broadcast, own?.race);
  const view = held?.view ?? onAir?.view;
  useTitle(notes?.title || t("home.doors.watch.title"));
  useEffect(() => (view ? keepAwake() : undefined), [view === undefined]);
  useLinkedMoment(broadcast);

  function choose(shot: Shot | undefined): void {
    if (!isCommentator) return setOwn(shot);
    const steering = api().call("POST broadcasts/:code/control", { code, body: { type: "steer", shot } });
    steering.then(() => setOwn(shot), toastFailure);
  }

  if (failure?.isFinal || failure?.reason === "locked") return <OffAir broadcast={broadcast} />;
  if (isCommentator && tuning && !tuning.isInCharge) {
    return (
      <Notice emoji="lock" title={t("broadcast.commentary")} text={t("broadcast.notCommentator")}>
        <Button primary label={t("home.doors.watch.title")} href={`${pathOf(broadcast)}/watch`} />
      </Notice>
    );
  }

  const shot = [own, isCommentator ? notes?.shot : undefined].find((each) => each && each.race === view?.card.id);
  const chooseSeats = (seats: number[]): void =>
    choose(seats.length > 0 || broadcast.races.length > 1 ? { race: view!.card.id, seats } : undefined);
  const toggleChat = (): void => setShowsChat(!showsChat);
  return (
    <FullScreen>
      <Show
        broadcast={broadcast}
        onAir={onAir}
        seats={shot?.seats}
        onChoose={chooseSeats}
        hasSound
        graph={view && <Timeline broadcast={broadcast} view={view} />}
        start={<HomeLink />}
        end={
          <>
            <MuteButton />
            {notes?.hasChat && (
              <IconButton icon={MessageCircle} label={t("chat.title")} aria-pressed={showsChat} onClick={toggleChat} />
            )}
          </>
        }
        footer={
          <>
            {isCommentator && <small class={styles.steering}>{t("broadcast.steering")}</small>}
            <Controls {...{ broadcast, onAir, shot, choose }} path={pathOf(broadcast)} />
          </>
        }
        afterwards={onAir && <Afterwards broadcast={broadcast} onAir={onAir} />}
      />
      {notes?.hasChat && showsChat && <AudienceChat broadcast={broadcast} onClose={toggleChat} />}
    </FullScreen>
  );
}

function pathOf({ tuning, code }: Broadcast): string {
  return `${tuning?.isTournament ? "t" : "r"}/${code}`;
}

function Afterwards({ broadcast, onAir: { view, status } }: { broadcast: Broadcast; onAir: OnAir }): JSX.Element {
  const { match } = useUpdates(broadcast).notes ?? {};
  return (
    <div class={styles.afterwards} data-part="afterwards">
      <div class="row wrap">
        {status.isSaved && <Button small label={t("results.watchReplay")} href={`replay/${view!.card.id}`} />}
        {status.isSaved && match && <Button small label={t("broadcast.matchPage")} href={`match/${match}`} />}
        <ShareButton poster={() => posterOf(scoreboardOf(broadcast), view!)} />
      </div>
      <Highlights
        highlights={view!.story.highlights()}
        card={view!.card}
        onPlay={({ from }) => broadcast.hold(view!, true, from)}
      />
    </div>
  );
}

/** A link to a moment opens it paused if its race is still on air, and otherwise goes on to the replay. */
function useLinkedMoment(broadcast: Broadcast): void {
  const isKnown = broadcast.programme !== undefined || broadcast.failure?.isFinal === true;
  useEffect(() => {
    const [race, at] = [withoutSentence(address.value.query.get("race") ?? ""), linkedMoment()];
    if (!isKnown || !/^\w+$/.test(race) || at === undefined) return;
    const view = broadcast.races.find(({ card }) => card.id === race)?.view;
    if (!view) return navigate(`replay/${race}?${momentQuery(at)}`, "replaceState");
    broadcast.hold(view, false, at);
    // A reload later on is for the broadcast, not for this moment.
    navigate(`${pathOf(broadcast)}/watch`, "replaceState");
  }, [isKnown]);
}
