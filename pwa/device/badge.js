export * from "../src/state/device/badge.ts";
