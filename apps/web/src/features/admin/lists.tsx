import type { AdminPlayerTag, PlayerTag } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { navigate } from "../../platform/address.ts";
import { Form, TextInput } from "../../ui/form.tsx";
import { Problem } from "../../ui/notice.tsx";
import { NameField } from "../../room/hosting/fields.tsx";
import { runAction, ActionButton, BanButton, useAdmin } from "./actions.tsx";
import { evidenceLink, raceIdIn } from "./links.ts";
import { named, when } from "./words.ts";
import { Button } from "../../ui/button.tsx";
import { List, Row } from "./rows.tsx";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

export interface ListProps {
  search: string;
}

/** An operator is dismissed before they are banned, so that nobody locks themselves out by a slip. */
function Sanctions({ player, isOperator }: { player: AdminPlayerTag; isOperator?: boolean }): JSX.Element {
  const { id: target, name } = player;
  const [isRenaming, setRenaming] = useState(false);
  const subject = named(name);
  return (
    <>
      <Button small label="Rename" aria-label={`Rename: ${subject}`} onClick={() => setRenaming(true)} />
      {(!isOperator || player.isBanned) && <BanButton player={player} />}
      <ActionButton action={{ type: "purge", target }} label="Purge uploads" subject={subject}>
        All their pictures and decks are deleted for good, and races on them are stopped.
      </ActionButton>
      {isRenaming && (
        <Dialog title={`Rename: ${subject}`} onClose={() => setRenaming(false)}>
          <NameField
            label="New name"
            name={name}
            onRename={(given) =>
              runAction({ type: "rename", target, name: given }).then((isDone) => setRenaming(!isDone))
            }
          />
        </Dialog>
      )}
    </>
  );
}

export function Rooms({ search }: ListProps): JSX.Element {
  const [opened, open] = useState<string>();
  return (
    <>
      <List loaded={useAdmin("GET admin/rooms", { search })} empty="No room is open.">
        {({ code, kind, game, phase, isListed, names }) => (
          <Row
            key={code}
            title={<span class="code">{code}</span>}
            facts={[kind, game, phase, isListed && "on Watch", names.join(", ")]}
          >
            <Button small label="Who is in it" aria-label={`Who is in it: ${code}`} onClick={() => open(code)} />
            <ActionButton action={{ type: "close-room", target: code }} label="Close" subject={code}>
              Everyone is put out, and a race that is on has no result.
            </ActionButton>
          </Row>
        )}
      </List>
      {opened && (
        <Dialog title="Who is in it" onClose={() => open(undefined)}>
          <Occupants code={opened} />
        </Dialog>
      )}
    </>
  );
}

function Occupants({ code }: { code: string }): JSX.Element {
  return (
    <List loaded={useAdmin("GET admin/rooms/:code", { code })} empty="Nobody is in it.">
      {({ target, name, role, isConnected, isBanned = false }) => (
        <Row
          key={target + role}
          title={<bdi>{named(name)}</bdi>}
          facts={[role, isConnected && "connected", isBanned && "banned"]}
        >
          <Sanctions player={{ id: target, name, isBanned }} />
        </Row>
      )}
    </List>
  );
}

export function Players({ search }: ListProps): JSX.Element {
  const { value: site } = useLoaded(loadSiteInfo, []);
  return (
    <List loaded={useAdmin("GET admin/players", { search })} empty="No player was found.">
      {({ id, name, createdAt, isBotAccount, isBanned, isMember, isOperator }) => (
        <Row
          key={id}
          title={<Link to={`player/${id}`} text={named(name)} />}
          facts={[
            id,
            when(createdAt),
            isOperator ? "operator" : isMember && "member",
            isBotAccount && "bot account",
            isBanned && "banned",
          ]}
        >
          <Button small label="Races" aria-label={`Races: ${named(name)}`} href={evidenceLink({ player: id })} />
          <Sanctions player={{ id, name, isBanned }} isOperator={isOperator} />
          {!isMember && site?.requireSignIn.length !== 0 && (
            <ActionButton action={{ type: "admit", target: id }} label="Admit" subject={named(name)} />
          )}
          {!isOperator && (
            <ActionButton action={{ type: "appoint", target: id }} label="Appoint" subject={named(name)}>
              They become an operator, who can do all that you can, and download everyone’s data. Anyone can take any
              name, so check that their profile’s link ends in {id}.
            </ActionButton>
          )}
        </Row>
      )}
    </List>
  );
}

function Link({ to, text }: { to: string; text: string }): JSX.Element {
  return (
    <a href={to} target="_blank">
      <bdi>{text}</bdi>
    </a>
  );
}

function Upload({ kind, id, name }: { kind: "picture" | "deck"; id: string; name?: string }): JSX.Element {
  if (kind === "deck") return <Link to={`deck/${id}`} text={name ?? "The deck"} />;
  return (
    <a href={api().urlOf("GET pictures/:id", { id })} target="_blank">
      <img class="thumbnail" src={api().urlOf("GET pictures/:id", { id })} alt="The picture" loading="lazy" />
    </a>
  );
}

function RemoveButton({ kind, id, owner }: { kind: "picture" | "deck"; id: string; owner: PlayerTag }): JSX.Element {
  return (
    <ActionButton
      action={{ type: `remove-${kind}`, target: id }}
      label="Remove"
      subject={`a ${kind} of ${named(owner.name)}`}
    >
      It is deleted for good, and races on it are stopped.
    </ActionButton>
  );
}

export function Uploads({ kind, search }: ListProps & { kind: "picture" | "deck" }): JSX.Element {
  return (
    <List loaded={useAdmin(`GET admin/${kind}s`, { search })} empty={`No ${kind} was found.`}>
      {({ id, name, owner, bytes, at }) => (
        <Row
          key={id}
          title={<Upload kind={kind} id={id} name={name} />}
          facts={[named(owner.name), owner.isBanned && "banned", `${Math.ceil(bytes / 1000)} kB`, when(at)]}
        >
          <RemoveButton kind={kind} id={id} owner={owner} />
          <Sanctions player={owner} />
        </Row>
      )}
    </List>
  );
}

export function Reports(): JSX.Element {
  return (
    <>
      <OpenReports />
      <RaceFinder />
    </>
  );
}

function RaceFinder(): JSX.Element {
  const [link, setLink] = useState("");
  const [isWrong, setWrong] = useState(false);

  function open(): void {
    const race = raceIdIn(link);
    if (race) navigate(evidenceLink({ race }));
    else setWrong(true);
  }

  return (
    <Form onSubmit={open}>
      <div class="row">
        <TextInput
          class="grow"
          aria-label="A replay's link"
          placeholder="A replay's link"
          value={link}
          onText={setLink}
        />
        <Button label="See the evidence" />
      </div>
      {isWrong && <Problem>That is not a replay's link. One ends in /replay/ and the race's id.</Problem>}
    </Form>
  );
}

function OpenReports(): JSX.Element {
  return (
    <List loaded={useAdmin("GET admin/reports")} empty="No report is open.">
      {({ id, kind, subject, player, room, at }) => {
        const upload = kind === "picture" || kind === "deck" ? kind : undefined;
        const words = kind === "race" ? "Suspected of cheating" : subject;
        const title = upload ? <Upload kind={upload} id={subject} /> : <bdi>{words}</bdi>;
        return (
          <Row key={id} title={title} facts={[kind, named(player.name), player.isBanned && "banned", room, when(at)]}>
            {kind === "race" && (
              <Button
                small
                primary
                label="Evidence"
                aria-label={`Evidence: ${named(player.name)}`}
                href={evidenceLink({ race: subject, player: player.id })}
              />
            )}
            {upload && <RemoveButton kind={upload} id={subject} owner={player} />}
            <Sanctions player={player} />
            <ActionButton
              action={{ type: "close-report", target: id }}
              label="Done"
              subject={`the report about ${named(player.name)}`}
            >
              The report is deleted for good{kind === "chat" && ", and with it the only copy of the line"}.
            </ActionButton>
          </Row>
        );
      }}
    </List>
  );
}

const SOURCES = { page: "with ADMIN_SECRET", command: "from the command", player: "by the player" };

export function Audit(): JSX.Element {
  return (
    <List loaded={useAdmin("GET admin/audit")} empty="Nothing has been done yet.">
      {({ id, at, source, operator, type, target, summary }) => (
        <Row
          key={id}
          title={<bdi>{summary}</bdi>}
          facts={[
            when(at),
            `${type} ${target}`,
            operator ? `by ${named(operator.name)} (${operator.id})` : SOURCES[source],
          ]}
        />
      )}
    </List>
  );
}
