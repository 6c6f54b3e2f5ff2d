import { sideOfFace, type Hand, type SideName } from "@tilerace/engine";
import { effectsVolume, muted } from "../../../platform/sound.ts";
import { storedSignal } from "../../../platform/storage.ts";

export const speaksTiles = storedSignal("deck.speech", true);

/** For a side that has no language set. Kana come before the characters that Japanese shares with Chinese. */
const SCRIPTS: [RegExp, string][] = [
  [/[\p{Script=Hiragana}\p{Script=Katakana}]/u, "ja"],
  [/\p{Script=Han}/u, "zh-CN"],
  [/\p{Script=Hangul}/u, "ko"],
  [/\p{Script=Arabic}/u, "ar"],
  [/\p{Script=Hebrew}/u, "he"],
  [/\p{Script=Thai}/u, "th"],
];

/** Latin letters say nothing of their language, and the wrong voice teaches the wrong word. */
export function languageOf({ languages, pairs }: Hand, side: SideName, text: string): string | undefined {
  if (languages?.[side]) return languages[side];
  if (!SCRIPTS.some(([script]) => script.test(text))) return undefined;
  return SCRIPTS.find(([script]) => pairs.some((pair) => script.test(pair[side].text ?? "")))?.[1];
}

/** Chrome lists its voices only some time after it is first asked. */
export function prepareVoices(): void {
  globalThis.speechSynthesis?.getVoices();
}

export function speak(hand: Hand, face: number): void {
  const { pair, side } = sideOfFace(hand, face);
  const { text = "" } = pair[side];
  const tag = languageOf(hand, side, text);
  const voice = tag && text && speaksTiles.value && !muted.value && voiceFor(tag);
  if (!voice) return;

  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume: effectsVolume.value }),
  );
}

/** Prefers an exact language match. Remote voices are never used, as they would be sent the deck's words. */
function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replaceAll("_", "-").toLowerCase();
  const scoreOf = (voice: SpeechSynthesisVoice): number =>
    2 * Number(tagOf(voice).startsWith(tag.toLowerCase())) + Number(voice.default);
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === tag.split("-")[0])
    .toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}
