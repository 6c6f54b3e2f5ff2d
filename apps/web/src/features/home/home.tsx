import type { BodyOf } from "@tilerace/protocol";
import { Medal } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAME_INTROS } from "../../games/intros.ts";
import { guest } from "../../platform/guest.ts";
import { queueSizes } from "../../platform/lobby.ts";
import { mayOpen } from "../../platform/pupil.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { logoUrl } from "../../ui/logo.ts";
import { TopBar } from "../../ui/top-bar.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useTitle } from "../../ui/use-title.ts";
import { t } from "../../platform/language/index.ts";
import { DemoBoard } from "./demo-board.tsx";
import { JoinForm } from "../../room/join-form.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { openRoom } from "../../room/open-room.ts";
import styles from "./home.module.css";

const LINKS = [
  { link: "decks", emoji: "books", name: "decks" },
  { link: "t", emoji: "trophy", name: "tournament" },
  ...GAME_INTROS.map(({ game, emoji }) => ({ link: `play/${game}`, emoji, name: game })),
  { link: "journey", emoji: "map", name: "journey" },
  { link: "quick/link", emoji: "bolt", name: "quick" },
  { link: "daily/link", emoji: "calendar", name: "daily" },
  { link: "watch", emoji: "tv", name: "watch" },
] as const;

export default function Home(): JSX.Element {
  const [isOpening, setOpening] = useState(false);
  const { value: site } = useLoaded(loadSiteInfo, []);
  const { isPupil } = guest();
  useTitle();

  async function open(request: BodyOf<"POST rooms">, query = ""): Promise<void> {
    if (isOpening) return;
    setOpening(true);
    await openRoom(request, query);
    setOpening(false);
  }

  return (
    <>
      <TopBar>
        <a class={`text-link ${styles.ownName}`} href="me" aria-label={`${t("player.mine")}: ${guest().name}`}>
          <Avatar face={guest().avatar} />
          <bdi class="ellipsis">{guest().name}</bdi>
        </a>
        <IconButton icon={Medal} label={t("leaders.title")} href="leaderboards/link" />
      </TopBar>
      <main class={`page ${styles.home}`}>
        <div class={`stack ${styles.intro}`}>
          <h1 class="row" data-own={site?.name !== undefined}>
            <img src={logoUrl(site?.logo)} data-own={site?.logo !== undefined} alt="" width={64} height={64} />
            {site?.name ?? "Tilerace"}
          </h1>
          <p class="quiet">{t("home.pitch")}</p>
          {site?.notice && (
            <aside class={styles.siteNotice} dir="auto">
              {site.notice}
            </aside>
          )}
        </div>
        <DemoBoard />
        <div class={`stack ${styles.actions}`}>
          {isPupil && <Button primary large emoji="books" label={t("home.myClass")} href="my-class" />}
          <Button
            primary={!isPupil}
            large
            label={t("home.raceFriend")}
            aria-busy={isOpening}
            onClick={() => open({})}
          />
          <div class="row">
            <Button
              large
              grow
              emoji="party"
              label={t("party.title")}
              onClick={() => open({ settings: { party: true } })}
            />
            <Button
              large
              grow
              emoji="robot"
              label={t("home.raceBot")}
              onClick={() => open({ bot: "casual" }, "?ready")}
            />
          </div>
          <JoinForm />
        </div>
        <nav class={styles.links} aria-label={t("home.more")}>
          {LINKS.filter(({ link }) => mayOpen(link)).map((door) => (
            <Door key={door.link} {...door} />
          ))}
        </nav>
      </main>
    </>
  );
}

/** While someone is waiting for a quick match, its door says so, and leads to their game. */
function Door({ link, emoji, name }: (typeof LINKS)[number]): JSX.Element {
  const waiting = name === "quick" ? Object.entries(queueSizes.value ?? {}).find(([, size]) => size > 0) : undefined;
  return (
    <a href={waiting ? `quick/${waiting[0]}` : link} data-waiting={waiting !== undefined}>
      <Emoji name={emoji} />
      <b>{t(`home.doors.${name}.title`)}</b>
      {waiting ? (
        <mark>{t("home.waiting", { count: waiting[1] })}</mark>
      ) : (
        <small class="quiet">{t(`home.doors.${name}.text`)}</small>
      )}
    </a>
  );
}
