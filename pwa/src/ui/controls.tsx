// Buttons and links. A button waits for its action, ignores taps meanwhile, and says why it failed.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useBusy } from "./busy";
import { classes } from "./classes";
import { Icon, type IconName } from "./icons";
import { address } from "./navigation";
import { complain } from "./toast";

interface Look {
  /** Classes beside "button", such as "primary", "gold", "quiet", "danger" or "small". */
  kind?: string;
  icon?: IconName;
  /** A fuller label for screen readers. */
  spoken?: string;
  children: ComponentChildren;
}

type Pressed = { onPress: () => unknown } & Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon">;

/** A button with no look of its own. */
export function Pressable({ onPress, ...attributes }: Pressed) {
  const [busy, run] = useBusy();
  return (
    <button type="button" aria-busy={busy} onClick={() => run(onPress).catch(complain)} {...attributes} />
  );
}

export function Button({ kind, icon, spoken, children, ...rest }: Look & Pressed) {
  return (
    <Pressable
      class={classes("button", kind)}
      aria-label={spoken}
      data-key={keyOf(spoken, children)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </Pressable>
  );
}

export function IconButton({ icon, label, children, ...rest }: { icon: IconName; label: string } & Pressed) {
  return (
    <Pressable class="icon-button" aria-label={label} title={label} data-key={label} {...rest}>
      <Icon name={icon} />
      {children}
    </Pressable>
  );
}

export function LinkButton(props: Look & { href: string; newTab?: boolean }) {
  const { href, kind, icon, spoken, newTab, children } = props;
  return (
    <a
      class={classes("button", kind)}
      href={address(href)}
      target={newTab ? "_blank" : undefined}
      aria-label={spoken}
      data-key={keyOf(spoken, children)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

export function IconLink({ icon, label, href }: { icon: IconName; label: string; href: string }) {
  return (
    <a class="icon-button" href={address(href)} aria-label={label} title={label}>
      <Icon name={icon} />
    </a>
  );
}

/** An element is kept while its label changes, so the label tells the tap guard what it means now. */
function keyOf(spoken: string | undefined, label: ComponentChildren): string | undefined {
  return spoken ?? (typeof label === "string" ? label : undefined);
}
