// "Table code" takes whatever a player was sent: a code or a link, alone or inside a message.

import { go } from "../lib/navigation.js";
import { ApiError } from "../net/api.js";
import { tableIdOf } from "../net/tables.js";
import { codeField, form, submit } from "../ui/controls.js";

// The server's alphabet. It has no vowels, which tells a code from the words around it.
const LETTER = "[CFGHJKMNPQRTVWXY34679]";
const GAP = "[^\\p{L}\\p{N}]";
// Codes are told apart by their length: of the short ones a table's is odd and a room's even.
// The other long ones, for transfer and recovery, carry a player.
const LONGEST_TABLE_CODE = 8;
const HANDOVER_CODE = 16;

// The page and its argument end the path, whatever folder the app is served from.
const LINK = /\/(join|table|tv|room|screen|handover|transfer|rules)\/([a-z\d-]+)(?![a-z\d-]*\/[a-z\d])/i;
const IN_GROUPS = `${LETTER}{4}(?:${GAP}*${LETTER}{4}){2,}`;
const WORD = `${LETTER}{5,${LONGEST_TABLE_CODE}}`;
const SPELT_OUT = `${LETTER}(?:${GAP}*${LETTER}){4,}`;
const CODES = [
  new RegExp(`(?:^|${GAP})(${IN_GROUPS}|${WORD})(?:$|${GAP})`, "u"),
  new RegExp(`(?:^|${GAP})(${IN_GROUPS}|${WORD})(?:$|${GAP})`, "iu"),
  new RegExp(`^${GAP}*(${SPELT_OUT})${GAP}*$`, "iu"),
];

/**
 * @param {string} text
 * @returns {{ page: string, argument: string } | null} the page that it leads to
 */
export function destinationOf(text) {
  const plain = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // Mail and chat apps wrap a link in one of their own.
  const link = plain.replace(/%2F/gi, "/").match(LINK);
  if (link) return { page: link[1].toLowerCase(), argument: link[2] };

  const code = CODES.map((pattern) => plain.match(pattern)?.[1]).find(Boolean);
  if (!code) return null;
  const letters = code.replace(new RegExp(GAP, "gu"), "").toUpperCase();
  if (letters.length <= LONGEST_TABLE_CODE)
    return { page: letters.length % 2 ? "join" : "room", argument: letters };
  const grouped = letters.replace(/.{4}(?=.)/g, "$&-");
  return { page: letters.length === HANDOVER_CODE ? "handover" : "transfer", argument: grouped };
}

/**
 * @param {string} fieldLabel
 * @param {string} label of the button
 * @param {"tv"} [view]
 */
export function codeForm(fieldLabel, label, view) {
  const follow = (/** @type {Record<string, string>} */ { code }) => followCode(code, view);
  return form(follow, { class: "inline-form" }, codeField(fieldLabel), submit(label, "gold"));
}

/**
 * @param {string} text
 * @param {"tv"} [view] shows a table in this way, whatever a link says
 */
async function followCode(text, view) {
  const found = destinationOf(text);
  if (!found) throw new ApiError({ status: 404, code: "unknown_code" });
  const { page, argument } = found;
  if (page === "join") go(`/${view ?? "table"}/${await tableIdOf(argument)}`);
  else if (page === "table" || page === "tv") go(`/${view ?? page}/${argument.toLowerCase()}`);
  else go(`/${page === "room" && view ? "screen" : page}/${argument}`);
}
