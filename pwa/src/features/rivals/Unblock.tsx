import { unblock } from "../../state/blocks";
import type { Opponent } from "../../state/opponents";
import { Button } from "../../ui/controls";
import { t } from "../../ui/words";
import { nameOf } from "./people";

export function UnblockButton({ person }: { person: Opponent }) {
  return (
    <Button kind="small" spoken={`${t("block.undo")}: ${nameOf(person)}`} onPress={() => unblock(person.id)}>
      {t("block.undo")}
    </Button>
  );
}
