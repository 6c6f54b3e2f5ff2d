// Firefox before 121 and Chrome before 108 drop rules with `:has()` or `dvh`. Here each style sheet is read again and
// given to the browser without them, so that a new browser downloads no second version of any rule.

/** Its argument may hold one more level of brackets. */
const HAS = /:has\(((?:[^()]|\([^()]*\))*)\)/g;
const COMMA_OUTSIDE_BRACKETS = /,(?![^(]*\))/;
const DVH = /(-?[\d.]+)dvh\b/g;

interface Condition {
  /** Set on the elements that meet it. */
  attribute: string;
  combinator: string;
  selector: string;
}

const conditions = new Map<string, Condition>();

export function polyfillStyles(): void {
  const measure = (): void => document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
  addEventListener("resize", measure);
  measure();

  const onLoad = ({ target }: Event): void => {
    if (target instanceof HTMLLinkElement && target.sheet) rewrite(target.sheet).catch(console.warn);
  };
  // A load event does not bubble.
  document.addEventListener("load", onLoad, { capture: true });
  for (const type of ["focusin", "focusout"]) addEventListener(type, mark);
  new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => !/^(style$|data-has-)/.test(attributeName ?? ""))) mark();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function rewrite(sheet: CSSStyleSheet): Promise<void> {
  const source = await (await fetch(sheet.href!)).text();
  const rules = source
    .replaceAll(DVH, "calc($1 * var(--dvh))")
    .replaceAll(HAS, (_, list: string) => `:is(${list.split(COMMA_OUTSIDE_BRACKETS).map(replacementFor).join()})`);
  if (rules === source) return;

  // In the sheet's own place, which keeps the order of rules and the base of their addresses.
  while (sheet.cssRules.length > 0) sheet.deleteRule(0);
  sheet.insertRule(`@media all{${rules}}`);
  mark();
}

function replacementFor(argument: string): string {
  const [, combinator = "", selector = ""] = /^\s*([>+]?)(.*)$/.exec(argument)!;
  if (!conditions.has(argument))
    conditions.set(argument, { attribute: `data-has-${conditions.size}`, combinator, selector });
  // The second selector matches nothing. It only gives the `:is()` the specificity that `:has()` had.
  return `[${conditions.get(argument)!.attribute}],:not(*):is(${selector})`;
}

function mark(): void {
  for (const { attribute, combinator, selector } of conditions.values()) {
    const matches = new Set<Element>();
    for (const inner of document.querySelectorAll(selector)) {
      let element = combinator === "+" ? inner.previousElementSibling : inner.parentElement;
      for (; element && !matches.has(element); element = combinator ? null : element.parentElement)
        matches.add(element);
    }
    for (const before of document.querySelectorAll(`[${attribute}]`)) {
      if (!matches.delete(before)) before.removeAttribute(attribute);
    }
    for (const element of matches) element.setAttribute(attribute, "");
  }
}
