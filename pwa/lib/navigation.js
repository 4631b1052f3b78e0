import { currentPath, visit } from "../src/ui/navigation";

export { address, BASE_PATH, currentPath, go } from "../src/ui/navigation";

export function reopen() {
  visit.value = { path: currentPath(), serial: visit.peek().serial + 1 };
}
