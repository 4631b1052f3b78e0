// Shows the page that the address names. A page is drawn afresh only when the player goes somewhere.

import { type ComponentChildren, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ApiError } from "./api/client";
import { ROUTES } from "./routes";
import { readPath } from "./state/pages";
import { Button } from "./ui/controls";
import { DeadEnd } from "./ui/layout";
import { address, currentPath, followHistory, go, replaceAddress, visit } from "./ui/navigation";
import { explain, toast } from "./ui/toast";
import { addLaterWords, t } from "./ui/words";

/** No page is drawn before `ready`, but the first one is fetched meanwhile. */
export function showPages(root: HTMLElement, ready: Promise<void>): void {
  followHistory();
  document.addEventListener("click", followLink);
  let staying = new AbortController();
  visit.subscribe(async ({ path }) => {
    staying.abort();
    staying = new AbortController();
    const { signal } = staying;
    const page = await pageAt(path, signal).catch((error) => <Thrown error={error} />);
    await ready;
    if (signal.aborted) return;
    render(null, root);
    root.focus();
    scrollTo(0, 0);
    render(<Guarded>{page}</Guarded>, root);
  });
}

async function pageAt(path: string, signal: AbortSignal): Promise<ComponentChildren> {
  const place = readPath(path);
  if (!place) return <NotFound />;
  if (place.path !== path) replaceAddress(place.path + location.search + location.hash);
  const isScanned = place.page === "join" || place.page === "room";
  const [page] = await Promise.all([
    ROUTES[place.page](place.argument, signal),
    isScanned || addLaterWords(),
  ]);
  return page;
}

/** A page that cannot be shown throws the reason while it draws. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((error) => {
    if (!(error instanceof ApiError)) console.error(error);
    if (!isSignedOut(error)) return;
    // The token is forgotten by now, so the page can be shown as to a newcomer.
    toast(explain(error));
    go(currentPath(), { replace: true });
  });
  if (!error) return <>{children}</>;
  return isSignedOut(error) ? null : <Failure error={error} />;
}

function Failure({ error }: { error: unknown }) {
  return (
    <DeadEnd message={explain(error)}>
      <Button onPress={() => location.reload()}>{t("action.retry")}</Button>
    </DeadEnd>
  );
}

function Thrown({ error }: { error: unknown }): never {
  throw error;
}

function NotFound() {
  return <DeadEnd message={t("page.notFound")} />;
}

function isSignedOut(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

function followLink(event: MouseEvent) {
  const anchor = event.target instanceof Element ? event.target.closest("a") : null;
  if (!anchor || anchor.target || anchor.download || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // In a frame, only the server can say which pages may be shown.
  if (window.top !== window) return;
  const home = address("/");
  if (!anchor.href.startsWith(home) || !readPath(`/${anchor.href.slice(home.length)}`)) return;
  event.preventDefault();
  go(anchor.href);
}
