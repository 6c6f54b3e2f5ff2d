import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RequestRefusal } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

export interface UploadLimit {
  mostBytes: number;
  refusal: RequestRefusal;
}

/** Gives `work` the body as a file. On disk, a slow upload holds no memory, and keeps nobody from a subprocess. */
export async function withUpload(
  request: Request,
  response: Response,
  { transfers }: Services,
  limit: UploadLimit,
  work: (file: string) => Promise<void>,
): Promise<void> {
  if (Number(request.get("content-length")) > limit.mostBytes) throw new Refused(413, limit.refusal);

  await transfers.run(request, response, async () => {
    const folder = await mkdtemp(join(tmpdir(), "tilerace-upload-"));
    try {
      const file = join(folder, "upload");
      await writeFile(file, chunksOf(request, limit));
      await work(file);
    } finally {
      // What is left of the body is let go, so that a refusal can be read.
      request.resume();
      await rm(folder, { recursive: true, force: true });
    }
  });
}

/** A body need not say its length beforehand. */
async function* chunksOf(request: Request, { mostBytes, refusal }: UploadLimit): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Refused(413, refusal);
    yield chunk;
  }
}
