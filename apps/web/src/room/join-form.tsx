import { guessRoomCode, parseCard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../platform/address.ts";
import { Problem } from "../ui/notice.tsx";
import { t } from "../platform/language/index.ts";
import { Button } from "../ui/button.tsx";
import { CodeInput, Form } from "../ui/form.tsx";

/** Nearer in length to a card's code than to a room's. */
const LIKE_A_CARD = /^\W*(\w\W*){8,12}$/;

export function JoinForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<"refusal.bad-code" | "signIn.card.malformed">();

  function join(): void {
    const code = guessRoomCode(typed);
    // A pupil in a wiped browser may know only the site's address.
    const card = parseCard(typed);
    if (code) navigate(`r/${code}`);
    else if (card) navigate(`card#${card.code}${card.proof}`);
    else setProblem(LIKE_A_CARD.test(typed) ? "signIn.card.malformed" : "refusal.bad-code");
  }

  return (
    <Form onSubmit={join}>
      <div class="row">
        <CodeInput
          class="grow"
          enterkeyhint="go"
          label={t("invite.code")}
          placeholder={t("home.codePrompt")}
          aria-invalid={problem !== undefined}
          value={typed}
          onText={setTyped}
        />
        <Button label={t("home.join")} />
      </div>
      {problem && <Problem>{t(problem)}</Problem>}
    </Form>
  );
}
