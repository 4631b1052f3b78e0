import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["pwa/src/**/*.test.{ts,tsx}"], environment: "happy-dom", pool: "threads" },
});
