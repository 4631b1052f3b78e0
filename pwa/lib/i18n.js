import { addWords, language as current } from "../src/ui/words";

export {
  browserLanguage,
  hasMessage,
  isolate,
  LANGUAGES,
  listOf,
  setLanguage as useLanguage,
  t,
} from "../src/ui/words";

export const language = () => current.value;

/** @param {string} folder such as "/games/kraby/locales" */
export function addMessages(folder) {
  const game = folder.split("/")[2];
  return addWords((code) => import(`../games/${game}/locales/${code}.js`));
}
