import { marked } from "marked";
import { useLoad } from "../../ui/loading";
import { language, t } from "../../ui/words";
import { served } from "./served";

/** A game is trusted code, so its Markdown is shown as it is. */
export function Rules({ id }: { id: string }) {
  const { value: text } = useLoad(() => served(id, "rules", language.value), [id, language.value]);
  if (text === undefined) return null;
  if (text === null) return <p class="muted">{t("error.not_fetched")}</p>;
  // The page or sheet around it has named the game.
  const html = marked.parse(text.replace(/^\s*# .*/, ""), { async: false });
  return <div class="plain-rules" dangerouslySetInnerHTML={{ __html: html }} />;
}
