import type { ComponentChildren, JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { failureText } from "./toasts.tsx";
import { HomeLink, TopBar } from "./top-bar.tsx";
import type { Loaded } from "./use-loaded.ts";
import { useTitle } from "./use-title.ts";
import { Button } from "./button.tsx";
import styles from "./site-page.module.css";

/** A page of text and lists. */
export function SitePage({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  useTitle(title);
  return (
    <>
      <TopBar>
        <HomeLink />
        <h1>
          <bdi>{title}</bdi>
        </h1>
      </TopBar>
      <main class={`page stack ${styles.narrow}`}>{children}</main>
    </>
  );
}

/** Renders the loaded value, or else a loading message, or the error with a retry button. */
export function WhenLoaded<Value>({
  loaded,
  children,
}: {
  loaded: Loaded<Value>;
  children: (value: Value) => ComponentChildren;
}): JSX.Element {
  if (loaded.value !== undefined) return <>{children(loaded.value)}</>;
  if (!loaded.error) return <p class="quiet">{t("action.loading")}</p>;
  return (
    <div class="panel stack">
      <p role="alert">{failureText(loaded.error)}</p>
      <Button label={t("action.retry")} onClick={() => location.reload()} />
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
