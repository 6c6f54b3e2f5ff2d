import { guest } from "./guest.ts";

/** The pages whose routes are `notForPupils`, and the teachers' pages. */
const NOT_FOR_PUPILS =
  /^(quick|challenges?|contests|class(es)?|pupil|decks\/new|deck\/[^/]+\/(copy|edit)|t(?!\/))([/?]|$)/;

/** Whether this link, which is relative to the site's root, leads to a page that this tab's player can use. */
export function mayOpen(link: string): boolean {
  return !NOT_FOR_PUPILS.test(link) || !guest().isPupil;
}
