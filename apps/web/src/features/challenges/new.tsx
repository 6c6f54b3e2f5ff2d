import { GAMES } from "@tilerace/engine";
import { canBeRated, classicSettings, type PlayerTag } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { address, navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { sentenceNameOf, sendChallenge } from "../../room/challenges/actions.ts";
import { describeSettings } from "../../room/describe-settings.ts";
import { TimingFields } from "../../room/hosting/fields.tsx";
import { BoardAndRules, SeriesField } from "../../room/more-settings.tsx";
import { Presets } from "../../room/race-settings.tsx";
import { useLocalSettings } from "../../room/use-local-settings.ts";
import { Button } from "../../ui/button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notice.tsx";
import { SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import readyButtonStyles from "../../room/ready-button.module.css";

/** A challenge with any settings, for `?player=ID` or else for whoever opens its link. */
export default function NewChallenge(): JSX.Element {
  const id = address.value.query.get("player");
  const loaded = useLoaded(async () => ({ rival: id ? await api().call("GET players/:id", { id }) : undefined }), []);
  const rival = loaded.value?.rival;
  return (
    <SitePage
      title={rival ? t("challenge.to", { name: sentenceNameOf(rival) }) : t(id ? "kind.duel" : "challenge.byLink")}
    >
      <WhenLoaded loaded={loaded}>{() => <ChallengeForm rival={rival} />}</WhenLoaded>
    </SitePage>
  );
}

function ChallengeForm({ rival }: { rival?: PlayerTag }): JSX.Element {
  const game = GAMES.find((each) => each === address.value.query.get("game")) ?? GAMES[0];
  const draft = useLocalSettings(() => classicSettings(game));
  const [wantsRating, setWantsRating] = useState(rival !== undefined);
  const [isSending, setSending] = useState(false);
  const { settings, problem } = draft;
  const obstacle = rival?.isBotAccount ? "rated-against-bot" : canBeRated(settings) ? undefined : "cannot-be-rated";

  async function send(): Promise<void> {
    if (isSending) return;
    setSending(true);
    const id = await sendChallenge({ player: rival?.id, settings, rated: wantsRating && !obstacle });
    setSending(false);
    if (id) navigate(`challenge/${id}`, "replaceState");
  }

  return (
    <>
      <div class="two-columns">
        <section class="panel stack">
          <Presets draft={draft} />
          <p class="quiet">{describeSettings(settings).join(" · ")}</p>
        </section>
        <section class="panel stack">
          {!obstacle && <Switch label={t("challenge.rated")} value={wantsRating} onChange={setWantsRating} />}
          <p class="quiet small">{obstacle ? t(`refusal.${obstacle}`) : t("challenge.ratedText")}</p>
          <SeriesField {...draft} />
          <BoardAndRules draft={draft}>
            <TimingFields {...draft} />
          </BoardAndRules>
        </section>
      </div>
      <div class={readyButtonStyles.readyBar}>
        {problem && <Problem>{t(`refusal.${problem}`)}</Problem>}
        <Button
          primary
          large
          label={t(rival ? "challenge.send" : "challenge.makeLink")}
          aria-busy={isSending}
          onClick={send}
        />
      </div>
    </>
  );
}
