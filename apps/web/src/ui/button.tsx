import type { LucideIcon } from "lucide-preact";
import type { AriaAttributes, JSX } from "preact";
import { mayOpen } from "../platform/pupil.ts";
import { Emoji } from "./emoji.tsx";

/** With an `href` these components render a link, and otherwise a button. */
interface ActionProps extends AriaAttributes {
  label: string;
  icon?: LucideIcon;
  emoji?: string;
  href?: string;
  target?: "_blank";
  download?: boolean;
  disabled?: boolean;
  onClick?: () => unknown;
}

/** Each flag is a class in design.css. */
export type ButtonProps = ActionProps & Partial<Record<"primary" | "danger" | "large" | "small" | "grow", boolean>>;

export function Button({ primary, danger, large, small, grow, ...props }: ButtonProps): JSX.Element {
  const flags = Object.entries({ primary, danger, large, small, grow }).flatMap(([name, isOn]) => (isOn ? name : []));
  return <Action class={["button", ...flags].join(" ")} {...props} />;
}

export function TextLink(props: ActionProps): JSX.Element {
  return <Action class="text-link" {...props} />;
}

/** Its label is a tooltip, and its name for screen readers. */
export function IconButton({ label, ...props }: ActionProps & { icon: LucideIcon }): JSX.Element {
  return <Action class="icon-button" aria-label={label} title={label} {...props} />;
}

function Action({
  label,
  icon: Icon,
  emoji,
  href,
  ...attributes
}: Partial<ActionProps> & { class: string; title?: string }): JSX.Element | null {
  if (href && !mayOpen(href)) return null;
  const content = [Icon && <Icon aria-hidden />, emoji && <Emoji name={emoji} />, label];
  return href ? (
    <a href={href} {...attributes}>
      {content}
    </a>
  ) : (
    <button {...attributes}>{content}</button>
  );
}
