import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { signInLink } from "../../account/sign-in-link.tsx";
import { api } from "../../platform/guest.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { Notice, Problem } from "../../ui/notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { changes } from "./actions.tsx";
import { writeFailureText } from "./operations/proxy.tsx";

/** What `/admin` shows to anyone who is not an operator. */
export function SignIn(): JSX.Element {
  const { value: site } = useLoaded(loadSiteInfo, []);
  return (
    <Notice emoji="lock" title="Admin">
      <div class="stack" lang="en">
        {site?.hasAdminSecret ? <SecretForm /> : <p>This page is for the site’s operators.</p>}
        <TextLink label="Sign in as your player" href={signInLink()} />
        <p class="quiet small">
          To become an operator, open the setup link in the server’s log. <code>tilerace setup-link</code> prints a new
          one.
        </p>
      </div>
    </Notice>
  );
}

function SecretForm(): JSX.Element {
  const [problem, setProblem] = useState<string>();

  function signIn(event: SubmitEvent): void {
    event.preventDefault();
    const secret = new FormData(event.currentTarget as HTMLFormElement).get("secret") as string;
    api()
      .call("POST admin/session", { body: { secret } })
      .then(
        () => changes.value++,
        (error: unknown) => setProblem(writeFailureText(error)),
      );
  }

  return (
    <form class="stack" onSubmit={signIn}>
      <input
        type="password"
        name="secret"
        aria-label="Secret"
        placeholder="ADMIN_SECRET"
        autocomplete="current-password"
        required
      />
      {problem && <Problem>{problem}</Problem>}
      <Button primary label="Sign in" />
    </form>
  );
}
