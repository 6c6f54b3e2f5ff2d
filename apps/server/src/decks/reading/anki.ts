import type { Row } from "@tilerace/protocol";
import { decodeHTML } from "entities/decode";
import { splitQuoted } from "./split.ts";

const DIRECTIVES = /^(?:#(?:separator|html|tags|columns|notetype|deck|if matches|\w[\w ]* column):.*\n)+/i;
const SEPARATORS: Record<string, string> = { tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" };
const NOT_FIELDS = /^#(?:guid|notetype|deck|tags) column:\s*(\d+)/gim;
const BREAKS = /<\/?(?:br|div|p|li|tr|td|hr)\b[^<>]*>/gi;
const UNSEEN = /<(style|script|rt)\b[^]*?<\/\1>|<\/?[a-z][^<>]*>|<!--[^]*?-->/gi;
const MEDIA = /\[(?:sound|anki):[^\]]*\]/g;

/** The fields of an export that starts with Anki's own lines, such as `#separator:tab`. Only those can say that it is HTML. */
export function ankiRows(text: string, most: number): { separator: string; rows: Row[] } | undefined {
  const directives = DIRECTIVES.exec(text)?.[0];
  if (!directives) return undefined;

  const named = /^#separator:(.+)/im.exec(directives)?.[1] ?? "tab";
  const separator = SEPARATORS[named.trim().toLowerCase()] ?? named[0]!;
  const isHtml = /^#html:\s*true/im.test(directives);
  const dropped = Array.from(directives.matchAll(NOT_FIELDS), ([, column]) => Number(column) - 1);
  const plain = (field: string): string =>
    isHtml ? decodeHTML(field.replaceAll(BREAKS, " ").replaceAll(UNSEEN, "")) : field;

  // The lines stay, so that the rows keep their numbers.
  const rows = splitQuoted(text.replace(DIRECTIVES, directives.replaceAll(/.+/g, "")), separator, most);
  return {
    separator,
    rows: rows.map(({ line, cells }) => ({
      line,
      cells: cells.filter((_, column) => !dropped.includes(column)).map((field) => plain(field).replaceAll(MEDIA, "")),
    })),
  };
}
