// Checks the record against what this device saw and sent before the game began.

/** @import { Scene } from "../table/page.js" */
import { fromHex, toHex } from "../lib/bytes.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sha256 } from "../lib/sha256.js";
import { tableNotes } from "../lib/storage.js";
import { linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { note } from "../ui/layout.js";
import { complain } from "../ui/toast.js";

/** @param {Scene} scene */
export function fairnessCard(scene) {
  const { id, game } = scene.client.table;
  const findings = h("div", { class: "stack" });
  const download = linkButton(t("fair.download"), `/api/v1/tables/${id}/record`, { icon: "download" });
  download.download = `tableside-${game}-${id}.json`;
  const summary = h("summary", null, t("fair.title"));
  const details = h("details", { class: "card fairness" }, summary, findings);
  check(scene).then(({ isFair, lines }) => {
    fill(summary, icon(isFair ? "check" : "close"), t(isFair ? "fair.good" : "fair.bad"));
    details.open ||= !isFair;
    findings.prepend(...lines);
  }, complain);
  fill(findings, !scene.local.onScreen && download);
  return details;
}

/** @param {Scene} scene */
async function check({ client, local }) {
  /** @type {{ seed: string, nonces: string[] }} */
  const record = await client.ask("GET", "/record");
  const { commitment, nonces, offered } = tableNotes(client.table.id);
  const seedMatches = toHex(sha256(fromHex(record.seed))) === (commitment ?? client.table.commitment);
  const isHeld = (/** @type {string} */ nonce) => record.nonces.includes(nonce);
  const noncesHeld = Object.values(nonces).every(isHeld);
  const hadNoPart = noncesHeld && !Object.values({ ...offered, ...nonces }).some(isHeld);
  const lines = [
    finding(seedMatches, t(seedMatches ? "fair.seedMatches" : "fair.seedDiffers")),
    hadNoPart
      ? !local.onScreen && note(t("fair.noNonce"))
      : finding(noncesHeld, t(noncesHeld ? "fair.nonceHeld" : "fair.nonceMissing")),
  ];
  return { isFair: seedMatches && noncesHeld, lines: lines.filter((line) => line !== false) };
}

/**
 * @param {boolean} isGood
 * @param {string} text
 */
function finding(isGood, text) {
  return h(
    "p",
    { class: ["note", isGood ? "good" : "bad"] },
    icon(isGood ? "check" : "close"),
    h("span", null, text),
  );
}
