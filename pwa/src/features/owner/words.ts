import { addWords } from "../../ui/words";

/** Few ever read these, so they are not among the words that every page waits for. */
export function loadOwnersWords(): Promise<void> {
  return addWords(source);
}

const source: Parameters<typeof addWords>[0] = (code) => import(`./locales/${code}.ts`);
