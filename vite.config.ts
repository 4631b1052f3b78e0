import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin, transformWithOxc } from "vite";
import { PAGES } from "./pwa/src/state/pages.ts";

const SERVICE_WORKER = join(import.meta.dirname, "pwa/src/service-worker.ts");

export default defineConfig({
  root: "pwa",
  // The path that the app is served under is known only to the server, which puts it into index.html.
  base: "./",
  plugins: [checkBrowserFirst(), describeRelease(), packPyodide()],
  worker: { format: "es" },
  build: {
    outDir: "../service/tableside/pwa",
    emptyOutDir: true,
    target: ["chrome108", "safari16", "firefox125"],
    modulePreload: { polyfill: false },
    // The Content-Security-Policy lets no script fetch a data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Left alone, what pages share falls into dozens of tiny files, which take up all of a browser's connections.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "first", tags: ["$initial"] },
            // Every page loads background.ts, so the way home outlasts the link, with no service worker too.
            { name: "home", test: /src\/(background\.ts|features\/home\/HomePage\.tsx)$/ },
            { name: "play", minShareCount: 2 },
          ],
        },
      },
    },
  },
});

/** Lets the page fetch the app's script, but leaves it to start.js to run it. */
function checkBrowserFirst(): Plugin {
  return {
    name: "check-browser-first",
    transformIndexHtml: (html) =>
      html.replace(
        /<script type="module" crossorigin src=("[^"]+")><\/script>/,
        '<link id="app-script" rel="modulepreload" crossorigin href=$1>',
      ),
  };
}

/** Writes the list of pages for the server, and a service worker that knows the files of this release. */
function describeRelease(): Plugin {
  return {
    name: "describe-release",
    buildStart() {
      this.addWatchFile(SERVICE_WORKER);
    },
    async writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
        .sort();
      // Any change to any file changes the service worker, which is how browsers learn of a release.
      const hash = createHash("sha256");
      for (const name of files) hash.update(name).update(readFileSync(join(dir, name)));
      const release = { id: hash.digest("hex").slice(0, 16), files, pages: PAGES };
      const worker = await transformWithOxc(readFileSync(SERVICE_WORKER, "utf8"), SERVICE_WORKER, {
        define: { RELEASE: JSON.stringify(release) },
      });
      writeFileSync(join(dir, "sw.js"), worker.code);
      writeFileSync(join(dir, "pages.json"), JSON.stringify(PAGES));
    },
  };
}

/** Puts Pyodide beside the release, compressed, for those who choose to play with no server. */
function packPyodide(): Plugin {
  const from = join(import.meta.dirname, "node_modules/pyodide");
  const names = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ];
  return {
    name: "pack-pyodide",
    writeBundle: {
      sequential: true,
      handler({ dir = "" }) {
        const folder = `engine/pyodide-${JSON.parse(readFileSync(join(from, "package.json"), "utf8")).version}`;
        mkdirSync(join(dir, folder), { recursive: true });
        const files = names.map((name) => {
          const content = readFileSync(join(from, name));
          const packed = gzipSync(content);
          writeFileSync(join(dir, folder, `${name}.gz`), packed);
          return { path: `${folder}/${name}`, bytes: content.length, sent: packed.length };
        });
        writeFileSync(join(dir, "engine/pyodide.json"), JSON.stringify(files));
      },
    },
  };
}
