import { language as current } from "../src/ui/words";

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
