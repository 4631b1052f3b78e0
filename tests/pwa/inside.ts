// The whole app in one script, which tests put in place of the real one to reach its modules:
// `await source("pwa/src/ui/toast.ts")`. Nothing of this is in the product.

import "../../pwa/src/main";

const modules = import.meta.glob([
  "/pwa/src/**/*.{ts,tsx}",
  "/tests/pwa/**/*.{ts,tsx}",
  "!**/*.{d,test,config}.{ts,tsx}",
  "!**/*worker.ts",
]);

dispatchEvent(new CustomEvent("inside", { detail: modules }));
