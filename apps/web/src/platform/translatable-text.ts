import { Fragment, h, options, type ComponentChild, type VNode } from "preact";

/** A custom element that no style selects, so wrapping a text does not change its look. */
const WRAPPER = "text-run";
/** SVG's elements, on which Preact sets attributes and not properties. */
const SVG_TEXT_ELEMENTS = new Set(["text", "tspan", "title"]);

interface TextProps {
  children?: ComponentChild;
  textContent?: string;
}

/**
 * A browser's translator swaps text nodes for its own, and Preact would go on writing to the ones that have left the
 * page. So Preact is given no text nodes to hold: each text is the `textContent` of an element, and setting that replaces
 * whatever a translator put there. The translator then sees new text, and translates it.
 */
export function keepTextTranslatable(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode: VNode<TextProps>) => {
    moveTextToContent(vnode);
    next?.(vnode);
  };
}

function moveTextToContent({ type, props }: VNode<TextProps>): void {
  const isElement = typeof type === "string";
  if (isElement ? SVG_TEXT_ELEMENTS.has(type) : type !== Fragment) return;

  const { children } = props;
  if (!hasText(children)) return;
  const parts = [children].flat();
  if (isElement && parts.every((part) => isText(part) || isNothing(part))) {
    props.textContent = parts.filter(isText).join("");
    props.children = undefined;
  } else {
    props.children = wrapped(children);
  }
}

/** Each child keeps its index, by which Preact matches it between renders. */
function wrapped(child: ComponentChild): ComponentChild {
  if (Array.isArray(child)) return child.map(wrapped);
  return isText(child) ? h(WRAPPER, { textContent: String(child) }) : child;
}

function hasText(child: unknown): boolean {
  return Array.isArray(child) ? child.some(hasText) : isText(child);
}

function isText(child: unknown): child is string | number {
  return typeof child === "number" || (typeof child === "string" && child !== "");
}

function isNothing(child: unknown): boolean {
  return child === undefined || child === null || child === "" || typeof child === "boolean";
}
