import { expect, test as base } from "@playwright/test";
import sharp from "sharp";
import { sidewaysPhoto } from "../driving/photos.ts";
import { newGuest, playDeckRace, playRace, statusOf } from "../hosting/headless-race.ts";
import { BUILT_DISK, sendRepository } from "./disks.ts";
import { VirtualMachine, waitUntil } from "./virtual-machine.ts";

export const test = base.extend({
  /** Just booted, with no container, and with the working tree in a repository that CLONE clones. */
  machine: ({ playwright: _playwright }, use, testInfo) =>
    VirtualMachine.with(BUILT_DISK, async (machine) => {
      await sendRepository(machine);
      await use(machine);
      if (testInfo.status === testInfo.expectedStatus) return;
      const logs = 'for id in $(docker ps --all --quiet); do docker logs --tail 15 "$id" 2>&1; done';
      console.log(await machine.run(`${logs}; journalctl --unit tilerace --lines 20 --no-pager`, { reject: false }));
    }),
});

/** Runs a script in the guest's folder /root/tilerace, where the compose file is. */
export const inProject = (machine) => (script, options?) => machine.run(`cd /root/tilerace\n${script}`, options);

export const untilServing = ({ site }) =>
  waitUntil("the server answers", async () => (await statusOf(`${site}healthz`)) === 200);

/** The server has this race, whole. */
export async function expectStored(site, replay) {
  expect(await newGuest(site).replay(replay.id)).toEqual(replay);
}

export async function expectGone(site, replay) {
  await expect(newGuest(site).replay(replay.id)).rejects.toThrow("no-such-replay");
}

async function pictureAt(address) {
  // A redirect leads to the picture that stands in for one that could not be drawn.
  const reply = await fetch(address, { redirect: "manual" });
  expect(reply.status, address).toBe(200);
  return sharp(await reply.bytes()).metadata();
}

/** The server gives a picture or a list 20 or 30 seconds, which an emulated machine on a busy host can overrun. */
const JOB_TRIES = { timeout: 300_000 };

export const expectUploadWorks = (site) =>
  expect(async () => {
    const { id } = await newGuest(site).request("POST", "decks/picture", new Blob([(await sidewaysPhoto()).buffer]));
    expect(await pictureAt(`${site}api/pictures/${id}`)).toMatchObject({ format: "webp", width: 360, height: 480 });
  }).toPass(JOB_TRIES);

/** Each try has a race of its own, as the server remembers a failure. */
export const expectLinkPictureWorks = (site) =>
  expect(async () => {
    const { id } = await playRace(site);
    expect(await pictureAt(`${site}previews/replay/${id}.png`)).toMatchObject({ format: "png" });
  }).toPass(JOB_TRIES);

export const expectListsWork = (site) => expect(() => playDeckRace(site)).toPass(JOB_TRIES);
