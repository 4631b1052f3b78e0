import { useEffect, useState } from "preact/hooks";
import { draftName, givenName, ownerNamed, profile, refreshPlayers, renameOwner } from "../../state/me";
import type { Identity } from "../../state/storage";
import { Button } from "../../ui/controls";
import { Form, Submit, Toggle, type Values } from "../../ui/forms";
import { Note } from "../../ui/layout";
import type { Person } from "../../ui/names";
import { complain } from "../../ui/toast";
import { t } from "../../ui/words";
import { NameField } from "./NameField";
import { guestCalled, isOwnersName, isSameName, wearing } from "./players";

interface Props {
  /** Of the button. */
  label: string;
  action: (player: Identity) => Promise<unknown>;
  hidden?: boolean;
  /** The code that lets a new player in, on a server that is by invitation. */
  invitation?: string | null;
  /** The table or room that is joined, and who is in it. */
  place?: { id: string; people: Person[] };
}

/** For whoever holds the phone. Another name than the owner's is a guest's, unless its writer says otherwise. */
export function WhoForm({ label, action, hidden, invitation, place }: Props) {
  const [first] = useState(draftName.peek());
  const [typed, setTyped] = useState(first);
  const [declined, setDeclined] = useState("");
  useEffect(() => () => type(""), []);
  useEffect(() => void refreshPlayers().catch(complain), []);
  const params = { name: givenName.value };

  function type(name: string) {
    draftName.value = name;
    setTyped(name);
  }

  /** A guest has no device of their own to have lost. */
  function mayBeLost(name: string) {
    const isIn = place?.people.some((each) => !each.bot && isSameName(each.name, name));
    return isIn && name !== declined && !isOther(name);
  }

  async function isNew(name: string, evenIfHere: boolean) {
    const { isSomebodyNew } = await import("./lost-player");
    const answer = !place || (await isSomebodyNew(place.id, name, evenIfHere));
    if (answer) setDeclined(name);
    return answer;
  }

  async function proceed({ name, rename, avatar }: Values) {
    if (mayBeLost(name) && !(await isNew(name, false))) return;
    const isRenaming = isOther(name) && rename;
    const player = await (isOther(name) && !rename
      ? guestCalled(name)
      : ownerNamed(name, invitation ?? undefined));
    await action(await wearing(player, avatar));
    // Only now, so that a full table or a wrong code changes nothing.
    if (isRenaming) await renameOwner(name).catch(complain);
  }

  return (
    <Form onSubmit={proceed} hidden={hidden}>
      <NameField
        label={t("player.yourName")}
        value={givenName.value || first}
        focus={!givenName.value}
        pictures
        picture={isOther(typed) ? null : profile.value?.avatar}
        onName={type}
      />
      {isOther(typed) && (
        <>
          <Note>{t("who.guest", params)}</Note>
          <Toggle label={t("who.rename", params)} name="rename" note={t("who.renameNote")} />
        </>
      )}
      {mayBeLost(typed) && !givenName.value && (
        <div class="buttons is-in">
          <p>{t("lost.isIn", { name: typed })}</p>
          <Button kind="small" onPress={() => isNew(typed, true)}>
            {t("lost.thatIsMe")}
          </Button>
        </div>
      )}
      <Submit>{label}</Submit>
    </Form>
  );
}

function isOther(name: string): boolean {
  return name !== "" && givenName.value !== "" && !isOwnersName(name);
}
