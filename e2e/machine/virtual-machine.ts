import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { freePort } from "../driving/server.ts";
import { CACHE } from "../hosting/install-machine.ts";

export const MACHINE_CACHE = join(CACHE, "machine");
export const GUEST_FILES = join(MACHINE_CACHE, "root");
export const SSH_KEY = join(MACHINE_CACHE, "ssh-key");

const KERNEL_LINE = "root=/dev/vda rw console=ttyS0 net.ifnames=0 apparmor=0 mitigations=off";

/** Emulation is ten times slower than the machine beneath it, or worse. */
export async function waitUntil(what, check) {
  for (const deadline = Date.now() + 300_000; !(await check()); await sleep(1000)) {
    if (Date.now() > deadline) throw new Error(`Waited in vain until ${what}`);
  }
}

/** An emulated computer with its own copy of a disk. It reaches nothing, and only loopback reaches it. */
export class VirtualMachine {
  site = "";
  #folder = mkdtempSync(join(MACHINE_CACHE, "running-"));
  #disk = join(this.#folder, "disk");
  #ports;
  #diskServer;
  #qemu;

  /** Gives the machine to `work`, and removes it afterwards. */
  static async with(disk, work) {
    const machine = new VirtualMachine();
    try {
      machine.#ports = { ssh: await freePort(), game: await freePort() };
      machine.site = `http://127.0.0.1:${machine.#ports.game}/`;
      await execa`cp --sparse=always ${disk} ${machine.#disk}`;
      await machine.powerOn();
      return await work(machine);
    } finally {
      await machine.cutPower();
      rmSync(machine.#folder, { recursive: true });
    }
  }

  async powerOn() {
    const [socket, ready, log] = ["socket", "ready", "console"].map((name) => join(this.#folder, name));
    for (const file of [socket, ready]) rmSync(file, { force: true });

    // Like a real drive, nbdkit's cache keeps a write only once the guest has flushed it. Beneath the cache, the fua
    // filter spares the host's own disk those flushes.
    const drive = ["--filter=cache", "--filter=fua", "file", this.#disk, "cache=writeback", "fuamode=discard"];
    const options = { reject: false, env: { TMPDIR: this.#folder }, stderr: "inherit" };
    this.#diskServer = execa(options)`nbdkit --exit-with-parent --unix ${socket} --pidfile ${ready} ${drive}`;
    await waitUntil("the disk is served", () => existsSync(ready));

    const { ssh, game } = this.#ports;
    const network = `user,model=virtio,restrict=on,hostfwd=tcp:127.0.0.1:${ssh}-:22,hostfwd=tcp:127.0.0.1:${game}-:2567`;
    this.#qemu = execa(options)`qemu-system-x86_64 -accel tcg -cpu Westmere -smp 2 -m 4096 -nodefaults -display none
      -kernel ${GUEST_FILES}/vmlinuz -initrd ${GUEST_FILES}/initrd.img -append ${KERNEL_LINE} -serial file:${log}
      -drive if=virtio,format=raw,file=nbd+unix:///?socket=${socket} -device virtio-rng-pci -nic ${network}`;
    try {
      await waitUntil("the machine has started", () => this.succeeds("systemctl is-active multi-user.target"));
    } catch (cause) {
      throw new Error(`The machine's console ends with:\n${readFileSync(log, "utf8").slice(-3000)}`, { cause });
    }
  }

  /** Loses the machine's memory, and every write that its disk has not flushed. */
  async cutPower() {
    const parts = [this.#diskServer, this.#qemu];
    for (const part of parts) part?.kill("SIGKILL");
    await Promise.all(parts);
  }

  /** Shuts down, and keeps the disk as this file. */
  async saveAs(file) {
    // The connection may close before the command has answered.
    await this.succeeds("systemctl poweroff");
    await this.#qemu;
    renameSync(this.#disk, file);
  }

  /** Runs a script as root, and gives its output. It stops at the first command that fails. */
  async run(script, options = {}) {
    const settings = ["BatchMode=yes", "ConnectTimeout=20", "LogLevel=ERROR", "StrictHostKeyChecking=accept-new"];
    const flags = [...settings, `UserKnownHostsFile=${this.#folder}/hosts`].flatMap((setting) => ["-o", setting]);
    const ssh = execa({ stdin: "input" in options ? "pipe" : "ignore", ...options });
    const command = `set -eo pipefail\n${script}`;
    return (await ssh`ssh -F none ${flags} -i ${SSH_KEY} -p ${this.#ports.ssh} root@127.0.0.1 ${command}`).stdout;
  }

  succeeds(script) {
    return this.run(script).then(
      () => true,
      () => false,
    );
  }

  /** Copies files from a folder into one of the guest's. */
  async send(folder, names, target) {
    const tar = execa({ encoding: "buffer", maxBuffer: 2 ** 30, input: names.join("\n") });
    const { stdout: input } = await tar`tar --create --directory ${folder} --files-from -`;
    await this.run(`mkdir -p ${target} && tar --extract --no-same-owner --directory ${target}`, { input });
  }
}
