import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FLAG_HELP } from "../apps/server/src/cli/setting-sources.ts";
import { defaultTextOf, type SettingName } from "../apps/server/src/settings.ts";
import { ROOT } from "./run.ts";

export const ENV_EXAMPLE = join(ROOT, ".env.example");

const HEADING = `# Tilerace needs none of these. To set one, copy this file to .env, remove the # before its name, and restart.
# A value that is shown is the default. A setting that /admin can change becomes fixed once it is set here.
# docs/hosting/settings.md says more. \`npm run format\` makes this file from the settings.`;

export function envExample(): string {
  const entries = Object.entries(FLAG_HELP).map(([name, [value, meaning]]) => {
    const sentence = meaning[0]!.toUpperCase() + meaning.slice(1);
    return `# ${sentence} (${value.slice(1, -1).replace("|", " or ")})\n#${name}=${defaultTextOf(name as SettingName)}`;
  });
  return `${[HEADING, ...entries].join("\n\n")}\n`;
}

export function writeEnvExample(): void {
  writeFileSync(ENV_EXAMPLE, envExample());
}
