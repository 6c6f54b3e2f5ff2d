import { Command, CommanderError, Option } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { ENCODINGS } from "../encoding.ts";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { backUp, checkBackup, PIPE, restore } from "./backup.ts";
import { announceDatabase } from "./database-note.ts";
import { printDeck } from "./deck.ts";
import { drain } from "./drain.ts";
import { ACTIONS, rename, runAction, setupLink } from "./moderation.ts";
import { serve } from "./serve.ts";
import { addSettingFlags, gatherSettings } from "./setting-sources.ts";
import { audit, players, reports, status } from "./status.ts";
import { verify } from "./verify.ts";

/** What the command takes from the process that runs it. */
export interface Terminal {
  environment: Record<string, string | undefined>;
  out: (text: string) => void;
  err: (text: string) => void;
  pageFolder?: string;
  /** This program's own script. */
  command?: string;
}

/** The `tilerace` command. Returns its exit code; after `serve`, the server runs on. */
export async function runCommand(args: string[], { environment, out, err, ...files }: Terminal): Promise<number> {
  const program = new Command("tilerace")
    .description(manifest.description)
    .version(manifest.version, "-v, --version")
    .configureOutput({ writeOut: out, writeErr: err })
    .showHelpAfterError("Try: tilerace --help")
    .exitOverride();
  addSettingFlags(program);

  const print = (text: string): void => out(`${text}\n`);
  const warn = (text: string): void => err(`${text}\n`);
  const gather = (): Settings => gatherSettings(program.opts(), environment, warn);

  /** For a command that works on the data. */
  function settings(): Settings {
    const gathered = gather();
    warn(announceDatabase(gathered));
    return gathered;
  }

  program
    .command("serve", { isDefault: true })
    .description("serve the game (the default)")
    .allowExcessArguments()
    .action(async (_, { args: [stray] }: Command) => {
      // Being the default, this is also where a mistyped command ends up.
      if (stray !== undefined) program.error(`error: unknown command '${stray}'`);
      await serve(gather(), print, files);
    });
  program
    .command("backup")
    .description("save all data to a new file, even while serving")
    .argument("[file]", `by default, tilerace-DATE-TIME.sqlite; ${PIPE} is standard output`)
    .action(async (file?: string) => (file === PIPE ? warn : print)(await backUp(settings(), file)));
  program
    .command("restore")
    .description("load a backup into SQLite or PostgreSQL, even while serving")
    .argument("<file>", `${PIPE} is standard input`)
    .option("--replace", "replace the data that is there, after backing it up")
    .action(async (file: string, options: { replace?: true }) => print(await restore(settings(), file, options)));
  program
    .command("check-backup")
    .description("try restoring a backup, and say what it holds; no data is changed")
    .argument("<file>", `${PIPE} is standard input`)
    .action(async (file: string) => print(await checkBackup(file)));
  program
    .command("verify")
    .description("play a replay file again, and check its result")
    .argument("<replay>")
    .action((file: string) => print(verify(file)));
  program
    .command("deck")
    .description("print the pairs in a list as JSON, and the skipped rows on standard error")
    .argument("<file>", "CSV, TSV, text or XLSX")
    .addOption(new Option("--encoding <name>", "if accents come out wrong").choices(ENCODINGS))
    .action(async (file: string, { encoding }: { encoding?: string }) =>
      print(await printDeck(file, encoding, environment, warn)),
    );
  program
    .command("setup-link")
    .description("print a link that makes its opener an operator, and cancel earlier ones")
    .action(async () => print(await setupLink(settings())));
  program
    .command("status")
    .description("show the server's health, and the live rooms with who is in them")
    .action(async () => print(await status(settings())));
  program
    .command("drain")
    .description("move this process's rooms to the rest of its cluster, each between races, and wait until it is empty")
    .action(async () => print(await drain(gather(), warn)));
  program
    .command("players")
    .description("list the newest players, or find one")
    .argument("[name...]", "a part of their name")
    .action(async (words: string[]) => print(await players(settings(), words.join(" "))));
  program
    .command("reports")
    .description("list what players have reported")
    .action(async () => print(await reports(settings())));
  program
    .command("audit")
    .description("list what operators have done")
    .action(async () => print(await audit(settings())));
  program
    .command("rename")
    .description("give a player another name")
    .argument("<player>", ACTIONS.ban[2])
    .argument("<name...>")
    .action(async (player: string, words: string[]) => print(await rename(settings(), player, words.join(" "))));
  for (const type of Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) {
    const [meaning, noun, given] = ACTIONS[type];
    program
      .command(type === "void-race" ? "void" : type)
      .description(meaning)
      .argument(`<${noun}>`, given)
      .action(async (target: string) => print(await runAction(settings(), type, target)));
  }

  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    // The system's own errors name the file and the cause. A stack would only hide them.
    const isPlain = error instanceof StartError || (error instanceof Error && "syscall" in error);
    if (!isPlain) throw error;
    warn(error.message);
    return 1;
  }
}
