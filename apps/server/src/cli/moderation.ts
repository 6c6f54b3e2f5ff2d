import { LONGEST_NAME, Name } from "@tilerace/protocol";
import { StartError, type Settings } from "../settings.ts";
import { removeDeck } from "../store/decks.ts";
import { removePicture } from "../store/pictures.ts";
import { replaceName, setBan } from "../store/sanctions.ts";
import { visitDatabase } from "../store/visit.ts";

export async function rename(settings: Settings, player: string, typed: string): Promise<string> {
  const name = Name.safeParse(typed).data;
  if (!name) throw new StartError(`A name needs 1 to ${LONGEST_NAME} characters, and one that can be seen.`);
  const old = await visitDatabase(settings, (db) => replaceName(db, idIn(player), name));
  return `Renamed "${found(old, player)}" to "${name}".`;
}

export async function ban(settings: Settings, player: string): Promise<string> {
  const name = await visitDatabase(settings, (db) => setBan(db, idIn(player), Date.now()));
  return `Banned "${found(name, player)}".`;
}

export async function unban(settings: Settings, player: string): Promise<string> {
  const name = await visitDatabase(settings, (db) => setBan(db, idIn(player), null));
  return `"${found(name, player)}" may play again.`;
}

export async function takeDownPicture(settings: Settings, picture: string): Promise<string> {
  const owner = await visitDatabase(settings, (db) => removePicture(db, idIn(picture)));
  if (!owner) throw new StartError(`There is no picture "${picture}". Give its link, or the id at the end of that.`);
  return `Removed the picture. It was uploaded by player ${owner}.`;
}

export async function takeDownDeck(settings: Settings, deck: string): Promise<string> {
  const owner = await visitDatabase(settings, (db) => removeDeck(db, idIn(deck)));
  if (!owner) throw new StartError(`There is no deck "${deck}". Give its link, or the id at the end of that.`);
  return `Removed the deck. It was made by player ${owner}.`;
}

function found(name: string | undefined, player: string): string {
  if (name !== undefined) return name;
  throw new StartError(`There is no player "${player}". Give the link to their profile, or the id at the end of that.`);
}

function idIn(link: string): string {
  const path = link.trim().replace(/[?#].*/, "");
  return /([\w-]+)[/.]*$/.exec(path)?.[1]?.toLowerCase() ?? "";
}
