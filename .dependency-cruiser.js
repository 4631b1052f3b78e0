// The app's layers. Each imports only those before it, and what lies directly in pwa/src joins them all.
const LAYERS = ["api", "state", "ui", "games", "features"];

const oneWay = LAYERS.map((layer, index) => ({
  name: `${layer}-imports-only-lower-layers`,
  from: { path: `^pwa/src/${layer}/` },
  to: { path: "^pwa/", pathNot: `^pwa/src/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

export default {
  forbidden: [
    ...oneWay,
    {
      name: "games-do-not-know-each-other",
      from: { path: "^pwa/src/games/([^/]+)/" },
      to: { path: "^pwa/src/games/[^/]+/", pathNot: "^pwa/src/games/($1|shared)/" },
    },
    {
      name: "no-circle-of-features",
      scope: "folder",
      from: { path: "^pwa/src/features/[^/]+$" },
      to: { circular: true },
    },
    { name: "no-circle-of-modules", from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    includeOnly: "^pwa/",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { extensions: [".ts", ".tsx"] },
  },
};
