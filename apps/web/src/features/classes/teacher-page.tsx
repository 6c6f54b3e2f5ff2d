import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { signInLink } from "../../account/sign-in-link.tsx";
import { t } from "../../platform/language/index.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { Loading, Notice, Problem } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { isClosed, type Reloaded } from "./use-reloaded.ts";

interface TeacherPageProps<Value> {
  loaded: Reloaded<Value>;
  title: (value: Value) => string;
  /** The page above this one. */
  parent: (value: Value) => { label: string; href: string };
  children: (value: Value) => ComponentChildren;
}

/** A page that only a class's teachers see. Anyone else may be a teacher in a wiped browser, so is offered sign-in. */
export function TeacherPage<Value>({ loaded, title, parent, children }: TeacherPageProps<Value>): JSX.Element {
  const { value, error, reload } = loaded;
  if (isClosed(error)) {
    return (
      <Notice emoji="lock" title={t("classes.closed")} text={failureText(error)}>
        <Button primary label={t("signIn.title")} href={signInLink()} />
        <Button label={t("classes.title")} href="classes" />
      </Notice>
    );
  }
  if (value === undefined)
    return error ? <Notice title={t("classes.notLoaded")} text={failureText(error)} retry={reload} /> : <Loading />;

  return (
    <SitePage title={title(value)}>
      <nav class="link-list">
        <TextLink icon={ArrowLeft} {...parent(value)} />
      </nav>
      {error !== undefined && <Problem>{failureText(error)}</Problem>}
      {children(value)}
    </SitePage>
  );
}
