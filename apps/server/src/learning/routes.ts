import { answersInPractice, link, thinkSlowly, type Millis } from "@tilerace/engine";
import { ADDRESS_PRACTICE_RATE, MAX_PRACTICE_AGE, PRACTICE_RATE } from "@tilerace/protocol";
import type { Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import { createThrottle } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { nextTurn } from "../limits/turns.ts";

/** Any step may shuffle the whole board, so a board costs one more for each so many steps times cells. */
const WORK_PER_COST = 2000;

export function learningRoutes({ store, calendar, clock, throttleDecks }: Services): Handlers<"learning"> {
  const throttlePractice = createThrottle(clock, PRACTICE_RATE, ADDRESS_PRACTICE_RATE);

  return {
    "GET decks/:id/needs": async ({ requester, params }) => {
      const player = requester.person?.id;
      if (!player || !(await store.practice.keepsAnswers(player))) return {};
      throttleDecks({ ...requester, key: player });
      return { needs: found(await store.practice.readNeeds(player, params.id, calendar.now()), "no-such-deck") };
    },
    "POST me/practice": async ({ requester, body: { id, player, settings: given, seed, log, age } }) => {
      const caller = requester.person.id;
      if (!caller || !(await store.practice.keepsAnswers(caller))) throw new Refused(409, "guest-practice");
      if (player !== caller) throw new Refused(409, "other-player");

      const settings = unwrap(link.parseSettings(given, "solo"), 400);
      const { deck, hand } = settings;
      if (!deck || !hand) throw new Refused(400, "bad-settings");
      const work = log.length * settings.width * settings.height;
      // By player and not by token, as one player can have many.
      throttlePractice({ ...requester, key: player }, 1 + Math.floor(work / WORK_PER_COST));
      const answers = await thinkSlowly(answersInPractice({ settings: { ...settings, hand }, seed, log }), nextTurn);
      if (!answers) throw new Refused(400, "bad-practice-log");

      // An age is used and not a date, since a school's computers often have the wrong one.
      const [now, last] = [calendar.now(), log.at(-1)?.[0] ?? 0];
      const dateOf = (time: Millis): number => now - Math.min(MAX_PRACTICE_AGE, age + Math.max(0, last - time));
      const dated = answers.map((answer) => ({ ...answer, at: dateOf(answer.at) }));
      const practice = { id, deck, pairs: hand.pairs, answers: dated, at: dateOf(last) };
      return unwrap(await store.practice.savePractice(player, practice, now), 409, { "no-such-deck": 404 });
    },
  };
}
