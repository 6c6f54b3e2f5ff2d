import { groupPass, guessPass, parsePass, PASS_LENGTHS } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { api, guest, markLinked, storePlayer } from "../../platform/guest.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { Notice, Problem } from "../../ui/notice.tsx";
import { failureText, reasonOf, toast } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { backUpHistory } from "../../practice/backup.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { CodeInput, Form } from "../../ui/form.tsx";

/** Takes a device code or a recovery key. A link fills the code in, but never uses it without a press. */
export default function Device({ code = "" }: { code?: string }): JSX.Element {
  const [typed, setTyped] = useState(groupPass(parsePass("device", code) ?? ""));
  const [problem, setProblem] = useState<string>();
  const [isAsking, setAsking] = useState(false);

  async function switchPlayer(replace: boolean): Promise<void> {
    const { kind, length } = guessPass(typed);
    const wanted = PASS_LENGTHS[kind];
    if (length !== wanted) return setProblem(t(`pass.wrongLength.${kind}`, { wanted, length }));

    try {
      // Sync first, while this browser can still read and write the former player's history.
      await backUpHistory();
      const me = await api().call(kind === "recovery" ? "POST me/recover" : "POST me/link", {
        body: { pass: typed, replace },
      });
      markLinked();
      await storePlayer(me);
      void backUpHistory();
      toast(t("pass.welcome", { name: guest().name }));
      navigate("me", "replaceState");
    } catch (error) {
      const wouldLose = reasonOf(error) === "would-lose-history";
      setAsking(wouldLose);
      setProblem(wouldLose ? undefined : failureText(error));
    }
  }

  return (
    <>
      <Notice emoji="lock" title={t("pass.enterTitle")} text={t("pass.enterText")}>
        <Form onSubmit={() => switchPlayer(false)}>
          <CodeInput required label={t("pass.field")} value={typed} onText={setTyped} />
          {problem && <Problem>{problem}</Problem>}
          <Button primary label={t("pass.continue")} />
        </Form>
      </Notice>
      {isAsking && (
        <Confirm
          title={t("pass.switchAsk", { name: guest().name })}
          yes={t("pass.anyway")}
          onYes={() => switchPlayer(true)}
          onClose={() => setAsking(false)}
        >
          <p>{t("pass.switchText")}</p>
          <TextLink label={t("pass.keepFirst")} href="me" />
        </Confirm>
      )}
    </>
  );
}
