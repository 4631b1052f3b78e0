// `node browser-floor.js FOLDER` prints, as JSON, the oldest version of each browser for each feature that
// the scripts and styles in FOLDER use, by MDN's compatibility data. It knows names, not types: a method
// counts as old as the oldest of that name, and one that is called with `?.` does not count.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = ["chrome", "safari_ios", "firefox"];
const NEVER = 999;
const UNITS = {
  viewport_percentage_units_dynamic: /\ddv[hw]\b/,
  container_query_length_units: /\dcq[a-z]+\b/,
  lh: /\dlh\b/,
};

const folder = process.argv[2];
const globals = { ...api, ...javascript.builtins };
const owners = [...Object.values(globals), ...Object.values(javascript.builtins.Intl)];
const used = {};

function sources(extension) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension));
  return names.map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]);
}

function since(feature, browser) {
  const plain = [feature.__compat.support[browser]]
    .flat()
    .filter((each) => !(each.flags || each.prefix || each.alternative_name));
  return Math.min(
    NEVER,
    ...plain.map((each) => parseFloat(`${each.version_added}`.replace("≤", "")) || NEVER),
  );
}

function note(name, ...candidates) {
  const features = candidates.filter((feature) => feature?.__compat);
  if (features.length === 0) return;
  const oldest = (browser) => Math.min(...features.map((feature) => since(feature, browser)));
  used[name] = Object.fromEntries(BROWSERS.map((browser) => [browser, oldest(browser)]));
}

function* nodesOf(node) {
  if (node?.type) yield node;
  if (node && typeof node === "object") for (const child of Object.values(node)) yield* nodesOf(child);
}

function noteScripts() {
  const nodes = sources(".js").flatMap(([name, text]) => {
    const language = name === "start.js" ? { ecmaVersion: 3 } : { ecmaVersion: 2022, sourceType: "module" };
    return [...nodesOf(parse(text, language))];
  });
  const ours = new Set(nodes.map((node) => (node.key ?? node.id)?.name));
  for (const { type, callee, optional } of nodes) {
    if (type === "StaticBlock") note("static {}", javascript.classes.static.initialization_blocks);
    if (!callee || optional || callee.optional) continue;
    const [owner, name] = [callee.object?.name, (callee.property ?? callee).name];
    const statics = globals[owner];
    if (statics) note(`${owner}.${name}`, statics[name], statics[`${name}_static`]);
    else if (ours.has(name)) continue;
    else if (callee.object) note(`.${name}()`, ...owners.map((each) => each[name]));
    else note(name, globals[name], api.Window[name]);
  }
}

function noteStyles() {
  const text = sources(".css")
    .map(([, text]) => text.replace(/\/\*.*?\*\//gs, ""))
    .join("\n");
  const all = (pattern) => [...text.matchAll(pattern)];
  const types = [css.types, ...Object.values(css.types)];
  for (const [, name, value] of all(/^ +([a-z-]+):\s+([^;{]+);/gm)) {
    note(name, css.properties[name]);
    note(`${name}: ${value}`, css.properties[name]?.[value]);
  }
  for (const [, name] of all(/@([a-z-]+)/g)) note(`@${name}`, css["at-rules"][name]);
  for (const [, name] of all(/:([a-z-]+)/g)) note(`:${name}`, css.selectors[name]);
  for (const [, name] of all(/[ (]([a-z-]+)\(/g)) note(`${name}()`, ...types.map((type) => type[name]));
  for (const [name, unit] of Object.entries(UNITS)) if (unit.test(text)) note(name, css.types.length[name]);
  if (/^ +&/m.test(text)) note("nesting", css.selectors.nesting);
  if (/@media[^{]*[<>]/.test(text)) note("@media ranges", css["at-rules"].media.range_syntax);
}

noteScripts();
noteStyles();
console.log(JSON.stringify(used));
