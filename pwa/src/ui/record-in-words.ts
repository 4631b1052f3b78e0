import type { Opponent } from "../state/opponents";
import { t } from "./words";

/** Such as "You lead 2–1". */
export function recordInWords({ played, ahead = 0, behind = 0 }: Opponent): string {
  if (!played) return t("rivals.fellow");
  const standing = ahead === behind ? "level" : ahead > behind ? "ahead" : "behind";
  return t(`rivals.record.${standing}`, { ahead, behind });
}
