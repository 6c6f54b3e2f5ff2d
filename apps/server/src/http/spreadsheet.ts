import { csvOf, type SpreadsheetFormat } from "@tilerace/protocol";
import type { Logger } from "pino";
import { jobRunner } from "../decks/job-runner.ts";
import type { Sheet } from "../xlsx.ts";
import { Refused } from "./refusal.ts";

/** The bytes of a download. CSV has only the first sheet. */
export async function spreadsheetOf(sheets: Sheet[], format: SpreadsheetFormat, log: Logger): Promise<Uint8Array> {
  if (format === "csv") return Buffer.from(csvOf(sheets[0]!.rows));
  // A large workbook takes half a second, so another process writes it.
  const written = await jobRunner((failure) => log.error(failure, "A workbook could not be written"))(
    "workbook",
    ...sheets,
  );
  if (!written.ok) throw new Refused(503, "server-busy");
  return written.value;
}
