import { readAboutGames } from "../../state/installed";
import { wantedLanguage } from "../../state/language";
import { keepLastSeen, lastSeen } from "../../state/last-seen";

/** A part of an installed game: as the server has it, or else as it was last seen. Null if neither is there. */
export async function served(
  id: string,
  part: "words" | "rules" | "lesson",
  language = wantedLanguage.peek(),
) {
  const name = `game ${id} ${part} ${language}`;
  const fresh = await readAboutGames(`/${id}/${part}`, language);
  if (fresh !== null) keepLastSeen(name, fresh);
  return fresh ?? lastSeen<string>(name);
}
