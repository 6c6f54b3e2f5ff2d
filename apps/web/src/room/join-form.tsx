import { guessRoomCode, parseCard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../platform/address.ts";
import { Problem } from "../ui/notice.tsx";
import { t } from "../platform/language/index.ts";
import { Button } from "../ui/button.tsx";
import { CodeInput, Form } from "../ui/form.tsx";

export function JoinForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);

  function join(): void {
    const code = guessRoomCode(typed);
    // A pupil in a wiped browser may know only the site's address.
    const card = parseCard(typed);
    setWrong(!code && !card);
    if (code) navigate(`r/${code}`);
    else if (card) navigate(`card#${card.code}${card.proof}`);
  }

  return (
    <Form onSubmit={join}>
      <div class="row">
        <CodeInput
          class="grow"
          enterkeyhint="go"
          label={t("invite.code")}
          placeholder={t("home.codePrompt")}
          aria-invalid={isWrong}
          value={typed}
          onText={setTyped}
        />
        <Button label={t("home.join")} />
      </div>
      {isWrong && <Problem>{`${t("refusal.bad-code")} ${t("home.cardCode")}`}</Problem>}
    </Form>
  );
}
