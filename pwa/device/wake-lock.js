export * from "../src/state/device/wake-lock.ts";
