import type { ButtonHTMLAttributes } from "preact";
import { classes } from "./classes";
import { Icon } from "./Icon";
import "./button.css";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> {
  kind?: "primary" | "plain" | "danger" | "quiet";
  icon?: string;
  class?: string;
}

export function Button({ kind = "plain", icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", `button-${kind}`, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span class="button-label">{children}</span>}
    </button>
  );
}

export function IconButton({ label, class: extra, ...rest }: ButtonProps & { icon: string; label: string }) {
  return (
    <Button kind="quiet" class={classes("button-icon", extra)} aria-label={label} title={label} {...rest} />
  );
}
