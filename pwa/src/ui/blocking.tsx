// Block, at hand wherever a name is shown: a tap on the name opens that person's sheet.

import type { ComponentChildren } from "preact";
import { block, isBlocked, refreshBlocks, unblock } from "../state/blocks";
import { guests, owner, visitors } from "../state/me";
import { Button, IconButton, Pressable } from "./controls";
import { idOf, type Person, seatName } from "./names";
import { type Among, Nameplate } from "./people";
import { confirmFirst, openSheet } from "./sheet";
import { complain, toast } from "./toast";
import { t } from "./words";

/** Its children, a name or a nameplate. They stay plain for whoever cannot be blocked. */
export function Blockable({
  people,
  index,
  note,
  children,
}: Among & { note?: string; children: ComponentChildren }) {
  const id = blockableId(people[index]);
  if (!id) return <>{children}</>;
  return (
    <Pressable
      class="person"
      data-key={id}
      aria-haspopup="dialog"
      onPress={() => openPerson(people, index, note)}
    >
      {children}
    </Pressable>
  );
}

/** `note` says what else a block would do here. */
function openPerson(people: readonly Person[], index: number, note?: string): void {
  const id = blockableId(people[index]);
  if (!id) return;
  refreshBlocks().catch(complain);
  const name = seatName(people, index);
  openSheet(name, (close) => (
    <>
      <Nameplate people={people} index={index} remarks={[isBlocked(id) && t("block.blocked")]} />
      <p class="muted">
        {t("block.warning")} {note}
      </p>
      {isBlocked(id) ? (
        <Button onPress={() => unblock(id).then(close)}>{t("block.undo")}</Button>
      ) : (
        <Button kind="danger" icon="block" onPress={() => blockAndSay(id, name).then(close)}>
          {t("block.title", { name })}
        </Button>
      )}
    </>
  ));
}

/** Beside a name, where there is room to say it outright. */
export function BlockButton({ people, index }: Among) {
  const id = blockableId(people[index]);
  if (!id || isBlocked(id)) return null;
  const name = seatName(people, index);
  return <IconButton icon="block" label={t("block.title", { name })} onPress={() => askToBlock(id, name)} />;
}

/** For a page that has a Block button of its own. */
export function askToBlock(id: string, name: string): void {
  confirmFirst(t("block.title", { name }), t("block.warning"), () => blockAndSay(id, name));
}

/** Null for a bot, a former player and anybody on this phone, and where the viewer is not told who it is. */
export function blockableId(person: Person | undefined): string | null {
  if (!person || person.bot || person.deleted || !owner.value) return null;
  const id = idOf(person);
  return [owner.value, ...guests.value, ...visitors.value].some((here) => here.id === id) ? null : id;
}

async function blockAndSay(id: string, name: string): Promise<void> {
  await block(id);
  toast(t("block.done", { name }));
}
