import { range } from "@tilerace/engine";
import { ADDRESS_ABUSE_REPORT_RATE } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { openSite } from "../testing/live-site.ts";

test("made-up players on one address cannot fill the operator's list of reports", async () => {
  const site = await openSite({ TRUST_PROXY: "1" });
  const { id } = await site.guest().request("PUT", "me", { name: "Ann" });
  async function reportFrom(address) {
    const headers = {
      authorization: `Bearer ${nanoid()}`,
      "content-type": "application/json",
      "x-forwarded-for": address,
    };
    const body = JSON.stringify({ kind: "name", player: id });
    return (await fetch(`${site.site}api/reports`, { method: "POST", headers, body })).status;
  }

  for (const _ of range(ADDRESS_ABUSE_REPORT_RATE.burst)) expect(await reportFrom("192.0.2.1")).toBe(201);
  expect([await reportFrom("192.0.2.1"), await reportFrom("192.0.2.2")]).toEqual([429, 201]);
});
