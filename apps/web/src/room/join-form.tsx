import { guessRoomCode } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { navigate } from "../platform/address.ts";
import { Problem } from "../ui/notice.tsx";
import { t } from "../platform/language/index.ts";

export function JoinForm(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);

  function join(event: Event): void {
    event.preventDefault();
    const code = guessRoomCode(input.current!.value);
    setWrong(!code);
    if (code) navigate(`r/${code}`);
  }

  return (
    <form class="stack" onSubmit={join}>
      <div class="row">
        <input
          ref={input}
          class="grow"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-label={t("invite.code")}
          aria-invalid={isWrong}
          placeholder={t("home.codePrompt")}
        />
        <button class="button">{t("home.join")}</button>
      </div>
      {isWrong && <Problem>{t("refusal.bad-code")}</Problem>}
    </form>
  );
}
