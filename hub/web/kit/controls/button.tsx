import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  label: string;
  /** It stands before the label. */
  icon?: IconName;
  class?: string;
  disabled?: boolean;
  "aria-pressed"?: boolean;
  /** Without it, the button sends its form. */
  onClick?(event: Event & { currentTarget: HTMLButtonElement }): unknown;
}

export function Button({ label, icon, ...rest }: ButtonProps) {
  return (
    <button type={rest.onClick ? "button" : "submit"} {...rest}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({ label, href, class: look = "" }: { label: string; href: string; class?: string }) {
  return (
    <a class={`button ${look}`} href={href}>
      {label}
    </a>
  );
}
