import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { Notice } from "../../ui/notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { usePolled } from "../../ui/use-time.ts";

/** A challenge's room before both are in it. Only the challenge knows who is missing, and for how long it waits. */
export function AwaitingRival({ code }: { code: string }): JSX.Element {
  const { value: awaited } = useLoaded(async () => {
    const { incoming, outgoing } = await api().call("GET challenges");
    const own = [...incoming, ...outgoing].find((challenge) => challenge.code === code);
    if (!own) return undefined;
    const { name } = incoming.includes(own) ? own.challenger : own.rival!;
    return { name: name || t("guest.nameless"), until: Date.now() + own.expiresIn };
  }, []);
  const left = usePolled(() => (awaited ? clockTime(awaited.until - Date.now()) : ""));
  return (
    <Notice
      emoji="bolt"
      title={awaited ? t("challenge.waitingFor", { name: awaited.name }) : t("kind.duel")}
      text={t("duel.awaitingRival")}
    >
      <p class="big-figure">{left}</p>
    </Notice>
  );
}
