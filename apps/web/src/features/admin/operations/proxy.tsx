import { signal } from "@preact/signals";
import type { Millis } from "@tilerace/engine";
import type { ProxyDiagnosis, ProxyFinding } from "@tilerace/protocol";
import type { JSX } from "preact";
import { SITE } from "../../../platform/address.ts";
import { api } from "../../../platform/guest.ts";
import { Button } from "../../../ui/button.tsx";
import { WhenLoaded } from "../../../ui/site-page.tsx";
import { failureText, reasonOf } from "../../../ui/toasts.tsx";
import { useRefreshed, type Loaded } from "../../../ui/use-loaded.ts";
import styles from "./server.module.css";

const REFRESH_INTERVAL: Millis = 60_000;
const SOCKET_TIMEOUT: Millis = 5000;
const RETRY_DELAY: Millis = 500;

/** Goes up when the operator asks for a new diagnosis. */
const rounds = signal(0);

/** As `failureText`. A proxy that hides the host can stop even the sign-in, so that fault is explained on the spot. */
export function writeFailureText(error: unknown): string {
  if (reasonOf(error) !== "wrong-origin") return failureText(error);
  return (
    `The proxy does not tell the server that this is ${location.host}. Set PUBLIC_URL=${SITE} and restart Tilerace, ` +
    "or have the proxy pass on the Host header. In nginx: proxy_set_header Host $http_host;"
  );
}

function canOpenSocket(): Promise<boolean> {
  const socket = new WebSocket(new URL("api/lobby", SITE).href.replace(/^http/, "ws"));
  return new Promise<boolean>((resolve) => {
    socket.addEventListener("open", () => resolve(true));
    socket.addEventListener("close", () => resolve(false));
    setTimeout(resolve, SOCKET_TIMEOUT, false);
  }).finally(() => socket.close());
}

async function diagnose(): Promise<ProxyDiagnosis> {
  // A server that is restarting refuses sockets too, so they are tried only once it has answered.
  const diagnosis = await api().call("GET admin/proxy", { site: SITE });
  if (await canOpenSocket()) return diagnosis;
  await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
  return (await canOpenSocket()) ? diagnosis : api().call("GET admin/proxy", { site: SITE, socketFailed: true });
}

export function useDiagnosis(): Loaded<ProxyDiagnosis & { round: number }> {
  const round = rounds.value;
  return useRefreshed(async () => ({ ...(await diagnose()), round }), REFRESH_INTERVAL, [round]);
}

export function ProxyCheck(): JSX.Element {
  const diagnosis = useDiagnosis();
  const isTesting = !diagnosis.error && diagnosis.value?.round !== rounds.value;
  return (
    <section class={`stack ${styles.part}`}>
      <div class="row spread">
        <h2>Connection</h2>
        <Button
          small
          label={isTesting ? "Testing…" : "Test again"}
          disabled={isTesting}
          onClick={() => rounds.value++}
        />
      </div>
      <WhenLoaded loaded={diagnosis}>{(shown) => <Findings {...shown} />}</WhenLoaded>
    </section>
  );
}

function Findings({ address, proxies, findings }: ProxyDiagnosis): JSX.Element {
  const way = ["directly", "through a proxy"][proxies] ?? `through ${proxies} proxies`;
  return (
    <>
      {!findings.some(({ isFault }) => isFault) && (
        <p role="status" class={styles.good}>
          No fault found. WebSockets work.
        </p>
      )}
      {findings.map((finding) => (
        <Finding key={finding.kind} {...finding} />
      ))}
      <small class="quiet">
        You reach the server {way}, and it takes <code>{address}</code> for your address.
      </small>
    </>
  );
}

function Finding({ isFault, title, detail, remedies }: ProxyFinding): JSX.Element {
  return (
    <article class={styles.finding} data-fault={isFault}>
      <h3>
        <span class="tag">{isFault ? "Fault" : "Note"}</span> {title}
      </h3>
      <p>{detail}</p>
      {remedies.map(({ advice, lines }) => (
        <div key={lines}>
          <small class="quiet">{advice}:</small>
          <pre>
            {lines.split("\n").map((line) => (
              <code key={line}>{line}</code>
            ))}
          </pre>
        </div>
      ))}
    </article>
  );
}
