import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["pwa/src/**/*.test.ts"], setupFiles: "pwa/test-setup.ts", pool: "threads" } });
