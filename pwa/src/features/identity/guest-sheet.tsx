import { ensureOwner, owner } from "../../state/me";
import type { Identity } from "../../state/storage";
import { Form, Submit, type Values } from "../../ui/forms";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { NameField } from "./NameField";
import { guestCalled, isOwnersName, wearing } from "./players";

/**
 * Adds somebody who has no phone, to a table or to a room. `present` gives the ids of those who are in already,
 * so that a guest's namesake is somebody new. The owner's own name means the owner, never a copy of them.
 */
export function askForGuest(
  present: () => (string | null)[],
  admit: (player: Identity) => Promise<unknown>,
  howTheyShare = "lobby.guestHow",
): void {
  async function add({ name, avatar }: Values) {
    const me = await ensureOwner(t("player.unnamed"));
    const ids = present().filter((id) => id !== null);
    await admit(await wearing(isOwnersName(name) ? me : await guestCalled(name, ids), avatar));
  }

  function objection(name: string) {
    return isOwnersName(name) && present().includes(owner.value?.id ?? "") && t("guests.isYou", { name });
  }

  openSheet(
    () => t("lobby.addGuest"),
    (close) => (
      <>
        <p class="muted">{t(howTheyShare)}</p>
        <Form onSubmit={(values) => add(values).then(close)}>
          <NameField label={t("lobby.guestName")} pictures objection={objection} />
          <Submit>{t("lobby.seatGuest")}</Submit>
        </Form>
      </>
    ),
  );
}
