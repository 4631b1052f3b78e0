// Where a player, or a room's host, names a chat that is to be told of games.

import { useEffect, useState } from "preact/hooks";
import type { Webhook } from "../../api/schema";
import { Button, IconButton } from "../../ui/controls";
import { Field, Form, Select, Submit, Toggle, type Values } from "../../ui/forms";
import { useLoad } from "../../ui/loading";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { hostOf, SERVICES, type Service, serviceOf, withScheme } from "./address";
import { addChat, listChats, removeChat, type Whose } from "./requests";
import "./style.css";

/** After a test message, the list is read again at these times, to show whether the service took it. */
const LOOK_AFTER_MS = [1500, 6000, 17_000];

export function Chats({ whose }: { whose: Whose }) {
  const [reads, setReads] = useState(0);
  const [tests, setTests] = useState(0);
  const readAgain = () => setReads((count) => count + 1);
  const { value: chats = [] } = useLoad(() => listChats(whose), [whose.as.id, reads, tests]);
  useEffect(() => {
    const timers = tests ? LOOK_AFTER_MS.map((ms) => setTimeout(readAgain, ms)) : [];
    return () => timers.forEach(clearTimeout);
  }, [tests]);

  async function add(url: string, service: Service, turns: boolean) {
    await addChat(whose, url, service, turns);
    setTests((count) => count + 1);
    toast(t("chat.sent"));
  }
  return (
    <>
      <p class="muted">{t(whose.roomId ? "chat.roomHow" : "chat.how")}</p>
      {chats.length > 0 && (
        <ul class="chats">
          {chats.map((chat) => (
            <Chat
              key={chat.id}
              chat={chat}
              test={() => add(chat.url, chat.format as Service, chat.types.includes("turn.started"))}
              remove={() => removeChat(whose, chat.id).then(readAgain)}
            />
          ))}
        </ul>
      )}
      <NewChat key={tests} forRoom={Boolean(whose.roomId)} add={add} />
    </>
  );
}

function Chat({ chat, test, remove }: { chat: Webhook; test: () => unknown; remove: () => unknown }) {
  const name = SERVICES[chat.format as Service];
  const trouble = chat.disabled_at ? "chat.off" : chat.failing_since && "chat.failing";
  return (
    <li>
      <span>
        <strong>{name}</strong> <small class="muted">{hostOf(chat.url)}</small>
      </span>
      <Button kind="small" onPress={test}>
        {t("chat.test")}
      </Button>
      <IconButton icon="close" label={t("chat.remove", { name })} onPress={remove} />
      <p class="problem" role="status">
        {trouble && t(trouble)}
      </p>
    </li>
  );
}

interface NewChatProps {
  forRoom: boolean;
  add: (url: string, service: Service, turns: boolean) => unknown;
}

function NewChat({ forRoom, add }: NewChatProps) {
  const [typed, setTyped] = useState("");
  const submit = ({ url, service, turns }: Values) =>
    add(withScheme(url), serviceOf(url) ?? (service as Service), Boolean(turns));
  return (
    <Form onSubmit={submit}>
      <Field label={t("chat.address")}>
        <input
          name="url"
          inputmode="url"
          required
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      {typed && !serviceOf(typed) && (
        <Field label={t("chat.service")}>
          <Select name="service" options={Object.entries(SERVICES)} value="ntfy" />
        </Field>
      )}
      {forRoom && <Toggle name="turns" label={t("chat.turns")} checked />}
      <Submit kind="gold">{t("chat.add")}</Submit>
    </Form>
  );
}
