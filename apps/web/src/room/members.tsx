import { STRENGTHS } from "@tilerace/engine";
import { everyoneIn, maxRacersWith, type MemberView } from "@tilerace/protocol";
import { Check, Ellipsis, MicOff, WifiOff } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../platform/guest.ts";
import { AvatarPicker } from "../ui/avatar-picker.tsx";
import { racerColour, teamColour } from "../ui/colours.ts";
import { Emoji } from "../ui/emoji.tsx";
import { Button, IconButton, TextLink } from "../ui/button.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { t } from "../platform/language/index.ts";
import { NameField } from "./hosting/fields.tsx";
import { WithTypedName } from "./hosting/participant-fields.tsx";
import { nameOf, RacerName, teamName } from "../ui/racer-name.tsx";
import { MemberDialog } from "./member-dialog.tsx";
import { Wins } from "./wins.tsx";
import { racersIn } from "./start-conditions.ts";
import type { Room } from "./use-room.ts";
import styles from "./members.module.css";

export function Members({ room }: { room: Room }): JSX.Element {
  const { me, isHost, settings, send } = room;
  const racers = racersIn(room);
  const spectators = room.members.filter((member) => member.role === "spectator");
  const isFull = racers.length >= maxRacersWith(settings);

  return (
    <section class={`panel stack ${styles.roster}`}>
      <h2>{t("room.racerCount", { count: racers.length })}</h2>
      {me && (
        <div class="row">
          <AvatarPicker onChosen={(avatar) => send({ type: "avatar", avatar })} />
          <NameField
            label={t("room.yourName")}
            name={me.name}
            disabled={me.muted || settings.names === "generated"}
            onRename={(name) => send({ type: "rename", name })}
          />
        </div>
      )}
      {me?.muted && <p class="quiet">{t("refusal.muted")}</p>}
      <ActingHostNotice room={room} />
      <div class={`stack ${styles.present}`}>
        <MemberList room={room} members={racers} />
        {isFull && <p class="quiet">{t("refusal.room-full")}</p>}
        {isFull && isHost && spectators.some((each) => each !== me && !each.watchingOnly) && (
          <TextLink label={t("hosting.tooMany")} href="t" />
        )}
        {room.spectators > 0 && <h3>{t("room.spectatorCount", { count: room.spectators })}</h3>}
        {spectators.length > 0 && <MemberList room={room} members={spectators} />}
        {me?.role === "racer" && (
          <TextLink label={t("room.watchInstead")} onClick={() => send({ type: "role", role: "spectator" })} />
        )}
      </div>
      {isHost && !isFull && (
        <div role="group" aria-label={t("room.addBot")} class={styles.addBot}>
          <span class="quiet">{t("room.addBot")}</span>
          {STRENGTHS.map((strength) => (
            <Button
              key={strength}
              small
              label={t(`strength.${strength}`)}
              onClick={() => send({ type: "add-bot", strength })}
            />
          ))}
        </div>
      )}
    </section>
  );
}

export function MemberList({ room, members }: { room: Room; members: MemberView[] }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const member = members.find((each) => each.id === chosen && hasOptions(room, each));
  const typedNames = useTypedNames(room, members);
  // Clear the choice, or the dialog would reopen when that member, or the host's role, came back.
  if (chosen && !member) choose(undefined);
  return (
    <>
      <ul class={styles.members}>
        {members.map((each) => (
          <MemberRow
            key={each.id}
            room={room}
            member={each}
            typedName={typedNames[each.id]}
            onChoose={() => choose(each.id)}
          />
        ))}
      </ul>
      {member && (
        <MemberDialog room={room} member={member} typedName={typedNames[member.id]} onClose={() => choose(undefined)} />
      )}
    </>
  );
}

/** The host fetches typed names separately, because the room's state is sent to everyone. */
function useTypedNames({ code, isHost }: Room, members: MemberView[]): Record<string, string> {
  const aliases = isHost ? members.flatMap(({ id, name, alias }) => (alias ? [id, name] : [])).join() : "";
  const { value = {} } = useLoaded(
    async () => (aliases ? api().call("GET rooms/:code/typed-names", { code }) : {}),
    [aliases],
  );
  return value;
}

/** Says who hosts while the room's maker is away. A maker who has handed the room over can take it back. */
export function ActingHostNotice({ room }: { room: Room }): JSX.Element | null {
  const host = room.members.find((member) => member.id === room.host);
  if (!host || !room.maker || host.id === room.maker) return null;
  if (room.me?.id === room.maker && !room.me.watchingOnly) {
    return <Button label={t("room.hostAgain")} onClick={() => room.send({ type: "make-host", member: room.maker })} />;
  }

  const maker = everyoneIn(room).find((member) => member.id === room.maker);
  if (maker?.connected && !maker.watchingOnly) return null;
  const names = { name: nameOf(host), maker: maker ? nameOf(maker) : t("room.maker") };
  return (
    <p role="status" class="quiet">
      {t(host.id === room.me?.id ? "room.youStandIn" : "room.standIn", names)}
    </p>
  );
}

function hasOptions({ isHost, me, settings }: Room, member: MemberView): boolean {
  return isHost || (member.id === me?.id ? member.role === "racer" && settings.rules.teams : !member.bot);
}

interface MemberRowProps {
  room: Room;
  member: MemberView;
  typedName?: string;
  onChoose: () => void;
}

function MemberRow({ room, member, typedName, onChoose }: MemberRowProps): JSX.Element {
  const isRacer = member.role === "racer";
  const hasTeam = isRacer && room.settings.rules.teams;
  const isMe = member.id === room.me?.id;
  const points = room.party?.points[member.id];
  return (
    <li style={{ "--colour": isRacer ? racerColour(member.colour) : undefined }} data-away={!member.connected}>
      <WithTypedName typedName={typedName}>
        <RacerName entrant={member} isMe={isMe} />
      </WithTypedName>
      {member.id === room.host && <Emoji name="crown" label={t("room.host")} />}
      {member.coHost && member.id !== room.host && <small class="tag">{t("hosting.coHost")}</small>}
      {member.bot && <small class="quiet">{t(`strength.${member.bot}`)}</small>}
      <span class="grow" />
      {member.muted && <MicOff role="img" aria-label={t("room.isMuted")} />}
      {!member.connected && <WifiOff role="img" aria-label={t("room.isAway")} />}
      {member.headStartSeconds > 0 && (
        <small class="tag">{t("room.headStartOf", { count: member.headStartSeconds })}</small>
      )}
      {hasTeam && (
        <small class="tag" style={{ background: teamColour(member.team) }}>
          {teamName(member.team)}
        </small>
      )}
      {points === undefined ? (
        member.wins > 0 && room.settings.series === 0 && <Wins count={member.wins} />
      ) : (
        <small>{t("race.points", { count: points })}</small>
      )}
      {member.ready && <Check class={styles.ready} role="img" aria-label={t("room.isReady")} />}
      {hasOptions(room, member) && (
        <IconButton icon={Ellipsis} label={t("room.optionsFor", { name: nameOf(member) })} onClick={onChoose} />
      )}
    </li>
  );
}
