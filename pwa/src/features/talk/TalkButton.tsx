import type { OpenTable } from "../../state/table/open-table";
import { IconButton } from "../../ui/controls";
import { t } from "../../ui/words";
import { openTalk } from "./sheet";

/** For a top bar, with the unread mark. It is not there while there is nobody to talk to. */
export function TalkButton({ open }: { open: OpenTable }) {
  if (!open.talk.isOpen.value) return null;
  const count = open.talk.unread.value;
  return (
    <IconButton
      class="icon-button talk-button"
      icon="talk"
      label={t("talk.title")}
      aria-label={count ? `${t("talk.title")}: ${t("talk.unread", { count })}` : t("talk.title")}
      data-unread={count || undefined}
      onPress={() => openTalk(open)}
    />
  );
}
