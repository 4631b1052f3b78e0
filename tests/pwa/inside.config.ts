import { defineConfig } from "vite";
import app from "../../vite.config.ts";

export default defineConfig({
  base: app.base,
  worker: app.worker,
  build: {
    ...app.build,
    outDir: "build/inside",
    minify: false,
    cssCodeSplit: false,
    rolldownOptions: {
      input: "tests/pwa/inside.ts",
      output: { codeSplitting: false, entryFileNames: "assets/inside.js" },
    },
  },
});
