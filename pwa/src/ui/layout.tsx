// The frame and the parts that several pages share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "./classes";
import { IconLink, LinkButton } from "./controls";
import { Icon } from "./icons";
import { keepClear } from "./keep-clear";
import { address } from "./navigation";
import { t } from "./words";

interface Container {
  class?: string;
  children?: ComponentChildren;
}

/** Names the browser's tab. */
export function useTitle(title: string | null): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Tableside` : "Tableside";
  }, [title]);
}

/** The bar at the top of a page. Its title also names the tab, unless `tab` does. */
export function TopBar({ title, tab = title, children }: { title: string; tab?: string } & Container) {
  useTitle(tab);
  return (
    <header class="top-bar felt" ref={keepClear}>
      <IconLink icon="home" label={t("action.home")} href="/" />
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function Page({ narrow, class: kind, children }: { narrow?: boolean } & Container) {
  return <main class={classes("page", narrow && "narrow", kind)}>{children}</main>;
}

export function Card({ title, class: kind, children }: { title?: ComponentChildren } & Container) {
  return (
    <section class={classes("card stack", kind)}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export function Note({ class: kind, children }: Container) {
  return (
    <p class={classes("note", kind)}>
      <Icon name="info" />
      <span>{children}</span>
    </p>
  );
}

/** A page with nothing on it but bad news and a way on. */
export function DeadEnd({ message, children }: { message: string } & Container) {
  return (
    <>
      <TopBar title="Tableside" />
      <Page narrow>
        <Card title={t("page.sorry")}>
          <p role="alert">{message}</p>
          {children}
          <LinkButton href="/" kind="primary">
            {t("action.toGames")}
          </LinkButton>
        </Card>
      </Page>
    </>
  );
}

export function QrCode({ path, description }: { path: string; description: string }) {
  const src = address(`/api/v1/qr?path=${encodeURIComponent(path)}`);
  return <img class="qr" src={src} alt={description} width={200} height={200} />;
}

export function BigCode({ code }: { code: string }) {
  return (
    <p class="big-code" translate={false}>
      {code}
    </p>
  );
}
