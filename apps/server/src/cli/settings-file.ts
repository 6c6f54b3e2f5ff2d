import { StartError } from "../settings.ts";

const ASSIGNMENT = /^(?:(?:export|set)\s+)?(?<name>[a-z_]\w*)\s*=(?<rest>.*)$/i;
const QUOTED = /^\s*(?:"(.*?)"|'(.*?)'|“(.*?)”|‘(.*?)’)\s*(?:#.*)?$/;

/**
 * Reads NAME=value lines. Node's parseEnv would skip a mistyped line in silence, cut a password at its "#" and put a
 * line break into "C:\new", and each of those starts a server that is not the one that was meant.
 */
export function parseSettingsFile(text: string, file: string): Record<string, string> {
  const values: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;

    // The line may hold a secret, so only its number is told.
    const where = `${file}, line ${index + 1}`;
    const { name, rest = "" } = ASSIGNMENT.exec(line.trim())?.groups ?? {};
    if (!name) throw new StartError(`${where}: expected NAME=value, or a comment that starts with #.`);

    const quoted = QUOTED.exec(rest)?.slice(1).join("");
    if (quoted === undefined && /^\s*["'“‘]/.test(rest)) {
      throw new StartError(`${where}: the value of ${name} starts with a quote, and does not end with it.`);
    }
    values[name.toUpperCase()] = quoted ?? rest.replace(/\s#.*/, "").trim();
  }
  return values;
}
