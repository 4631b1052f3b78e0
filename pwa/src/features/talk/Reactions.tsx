// Reactions, which need no reading.

import { useState } from "preact/hooks";
import type { NewMessage } from "../../api/schema";
import type { OpenTable } from "../../state/table/open-table";
import { Button, IconButton } from "../../ui/controls";
import { t } from "../../ui/words";
import "./talk.css";

type Reaction = NonNullable<NewMessage["reaction"]>;

const PICTURES: Record<Reaction, string> = {
  wave: "👋",
  laugh: "😂",
  wow: "😮",
  clap: "👏",
  oops: "🙈",
  good_game: "🤝",
};

/** Undefined for a reaction that a newer server knows. */
export function pictureOf(reaction: string | null): string | undefined {
  return PICTURES[reaction as Reaction];
}

/** All six, where there is anybody to send them to. */
export function Reactions({ open: { talk } }: { open: OpenTable }) {
  return talk.isOpen.value ? <ReactionButtons send={(reaction) => talk.send({ reaction })} /> : null;
}

/** For the top bar of a table in play: one button, behind which they wait. */
export function ReactButton({ open: { talk } }: { open: OpenTable }) {
  const [isOpen, setOpen] = useState(false);
  if (!talk.isOpen.value || talk.isMuted.value) return null;

  function send(reaction: Reaction) {
    setOpen(false);
    return talk.send({ reaction });
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of its buttons
    <div class="react" onKeyDown={({ key }) => key === "Escape" && setOpen(false)}>
      <IconButton
        icon="smile"
        label={t("talk.reactions")}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      />
      {isOpen && <ReactionButtons send={send} />}
    </div>
  );
}

export function ReactionButtons({ send }: { send: (reaction: Reaction) => unknown }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the fields of a form
    <div class="reactions" role="group" aria-label={t("talk.reactions")}>
      {(Object.keys(PICTURES) as Reaction[]).map((reaction) => (
        <Button key={reaction} spoken={t(`reaction.${reaction}`)} onPress={() => send(reaction)}>
          {PICTURES[reaction]}
        </Button>
      ))}
    </div>
  );
}
