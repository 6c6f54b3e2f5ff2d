import { GAMES } from "@tilerace/engine";
import type { Profile } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { BlockButton } from "../../room/challenges/block-button.tsx";
import { ChallengeButton } from "../../room/challenges/challenge-button.tsx";

/** On someone else's profile: challenge them at the game that they play most, or block them. */
export function ChallengePanel({ profile }: { profile: Profile }): JSX.Element {
  const [isBlocked, setBlocked] = useState(profile.isBlocked === true);
  const [favourite] = profile.ratings.toSorted((a, b) => b.races - a.races);
  return (
    <section class="panel stack">
      {!isBlocked && <ChallengeButton isLarge rival={profile} game={favourite?.game ?? GAMES[0]} />}
      <div class="row spread">
        <p>{isBlocked ? t("refusal.rival-blocked") : profile.isOnline && <b class="tag">{t("lobby.online")}</b>}</p>
        <BlockButton player={profile} isBlocked={isBlocked} onChanged={() => setBlocked(!isBlocked)} />
      </div>
    </section>
  );
}
