// Runs tableside.on_device.referee, away from the page, so that a bot's thinking never freezes it.
// The first message lists the files to start from. Each later one is a request, with a port for its answer.

import type { loadPyodide } from "pyodide";

let answer: Promise<(request: string) => string>;

self.onmessage = async ({ data, ports: [port] }: MessageEvent) => {
  if (!port) answer = start(data);
  else {
    const result = await answer.then((call) => call(data)).catch((error) => ({ crash: String(error) }));
    port.postMessage(result);
  }
};

async function start(urls: string[]) {
  const [script = "", archive = ""] = [/pyodide\.mjs$/, /python-\w+\.zip$/].map((name) =>
    urls.find((url) => name.test(url)),
  );
  const python = fetch(archive).then((response) => response.arrayBuffer());
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ script);
  const pyodide = await loader.loadPyodide({ indexURL: new URL(".", script).href });
  pyodide.unpackArchive(await python, "zip");
  return pyodide.pyimport("tableside.on_device.referee").answer;
}
