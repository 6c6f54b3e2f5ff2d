import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { keepAwake } from "../../platform/wake-lock.ts";
import { FullScreen } from "../../race/picture/screen.tsx";
import { HomeLink } from "../../ui/top-bar.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { Channel } from "./channel.tsx";
import { useWatchList } from "./use-watch-list.ts";

export default function Tv(): JSX.Element {
  const { list } = useWatchList();
  useTitle(t("watch.tv"));
  useEffect(keepAwake, []);
  return (
    <FullScreen>
      <Channel list={list} start={<HomeLink />} />
    </FullScreen>
  );
}
