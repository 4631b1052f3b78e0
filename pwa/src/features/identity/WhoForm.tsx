import { useEffect, useState } from "preact/hooks";
import { givenName, ownerNamed, profile, refreshPlayers, renameOwner } from "../../state/me";
import type { Identity } from "../../state/storage";
import { Form, Submit, Toggle, type Values } from "../../ui/forms";
import { Note } from "../../ui/layout";
import { complain } from "../../ui/toast";
import { t } from "../../ui/words";
import { NameField } from "./NameField";
import { guestCalled, isOwnersName, wearing } from "./players";

interface Props {
  /** Of the button. */
  label: string;
  action: (player: Identity) => Promise<unknown>;
  hidden?: boolean;
}

/** For whoever holds the phone. Another name than the owner's is a guest's, unless its writer says otherwise. */
export function WhoForm({ label, action, hidden }: Props) {
  const [typed, setTyped] = useState("");
  useEffect(() => void refreshPlayers().catch(complain), []);
  const params = { name: givenName.value };

  async function proceed({ name, rename, avatar }: Values) {
    const isRenaming = isOther(name) && rename;
    const player = await (isOther(name) && !rename ? guestCalled(name) : ownerNamed(name));
    await action(await wearing(player, avatar));
    // Only now, so that a full table or a wrong code changes nothing.
    if (isRenaming) await renameOwner(name).catch(complain);
  }

  return (
    <Form onSubmit={proceed} hidden={hidden}>
      <NameField
        label={t("player.yourName")}
        value={givenName.value}
        focus={!givenName.value}
        pictures
        picture={isOther(typed) ? null : profile.value?.avatar}
        onName={setTyped}
      />
      {isOther(typed) && (
        <>
          <Note>{t("who.guest", params)}</Note>
          <Toggle label={t("who.rename", params)} name="rename" note={t("who.renameNote")} />
        </>
      )}
      <Submit>{label}</Submit>
    </Form>
  );
}

function isOther(name: string): boolean {
  return name !== "" && givenName.value !== "" && !isOwnersName(name);
}
