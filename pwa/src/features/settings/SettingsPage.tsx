import { useEffect } from "preact/hooks";
import { ApiError } from "../../api/client";
import { showBadge } from "../../state/device/badge";
import { unsubscribe } from "../../state/device/push";
import {
  deleteGuest,
  deleteOwner,
  givenName,
  guests,
  owner,
  profile,
  refreshPlayers,
  renameOwner,
} from "../../state/me";
import { Button, IconButton, LinkButton } from "../../ui/controls";
import { Form, Submit, type Values } from "../../ui/forms";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { go } from "../../ui/navigation";
import { confirmFirst } from "../../ui/sheet";
import { complain, toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { Chats } from "../chats/Chats";
import { InstallCard } from "../device/InstallCard";
import { PushControl } from "../device/PushControl";
import { HolidayCard } from "../holidays/HolidayCard";
import { NameField } from "../identity/NameField";
import { wearing } from "../identity/players";
import { OtherDevices } from "./OtherDevices";
import { Preferences } from "./Preferences";
import { RedeemForm } from "./TransferPage";
import "./style.css";

export function SettingsPage() {
  useEffect(() => void refreshPlayers().catch(complain), []);
  return (
    <>
      <TopBar title={t("settings.title")} />
      <Page narrow>
        <Card title={t("settings.you")}>
          <Form onSubmit={save}>
            <NameField
              label={t("player.yourName")}
              value={givenName.value}
              pictures
              picture={profile.value?.avatar}
            />
            <Submit kind="gold">{t("action.save")}</Submit>
          </Form>
        </Card>
        {profile.value?.owner && (
          <Card title={t("settings.server")}>
            <LinkButton href="/owner">{t("settings.serverTools")}</LinkButton>
          </Card>
        )}
        <Card title={t("settings.thisDevice")}>
          <Preferences />
          <PushControl />
          {!isSecureContext && <Note>{t("settings.awake")}</Note>}
        </Card>
        {owner.value && (
          <Card title={t("chat.title")}>
            <Chats whose={{ as: owner.value }} />
          </Card>
        )}
        {givenName.value && <HolidayCard />}
        {guests.value.length > 0 && <Guests />}
        {owner.value && <OtherDevices />}
        <Card title={t("transfer.haveCode")}>
          <RedeemForm />
          {!givenName.value && <p class="muted">{t("lost.askForLink")}</p>}
        </Card>
        <InstallCard />
        {owner.value && (
          <Card title={t("settings.leaving")}>
            <Button
              kind="danger"
              onPress={() => confirmFirst(t("settings.delete"), t("settings.deleteWarning"), erase)}
            >
              {t("settings.delete")}
            </Button>
          </Card>
        )}
      </Page>
    </>
  );
}

function Guests() {
  return (
    <Card title={t("guests.title")}>
      <ul class="guests">
        {guests.value.map((guest) => {
          const label = t("guests.delete", { name: guest.name });
          const ask = () => confirmFirst(label, t("guests.deleteWarning"), () => deleteGuest(guest));
          return (
            <li key={guest.id}>
              <bdi>{guest.name}</bdi>
              <IconButton icon="close" label={label} onPress={ask} />
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

async function save({ name, avatar }: Values): Promise<void> {
  await wearing(await renameOwner(name), avatar);
  toast(t("settings.saved"));
}

async function erase(): Promise<void> {
  try {
    await deleteOwner();
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    toast(t("settings.notDeleted"));
    return;
  }
  await unsubscribe();
  showBadge([]);
  go("/");
  toast(t("settings.deleted"));
}
