// @ts-nocheck
import { h, render } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../net/api.js";
import { TablePage } from "../src/features/table/TablePage";
import { wayToRoom } from "./from-result.js";

export function WayToRoom({ open }) {
  const place = useRef(null);
  useLayoutEffect(() => {
    const over = new AbortController();
    const client = Object.assign(new EventTarget(), {
      ask: (method, path, options) => api(method, `/tables/${open.id}${path}`, options),
    });
    const local = { onScreen: open.onScreen };
    const copy = () => {
      Object.assign(client, { table: open.table.peek(), presence: open.presence.peek() });
      Object.assign(local, { seated: open.phone.seated.peek(), host: open.host.peek() });
      client.dispatchEvent(new Event("shown"));
    };
    const stops = [open.table, open.presence, open.host].map((each) => each.subscribe(copy));
    place.current.append(wayToRoom({ client, local, signal: over.signal }));
    return () => [over.abort(), stops.map((stop) => stop())];
  }, [open]);
  return h("div", { ref: place, style: { display: "contents" } });
}

export function showTable(place, id, onScreen, signal, fail) {
  function Guarded() {
    useErrorBoundary(fail);
    return h(TablePage, { id, onScreen, inRoom: true, AfterGame: WayToRoom });
  }
  render(h(Guarded), place);
  signal.addEventListener("abort", () => render(null, place));
}
