// Everything at a table in play that is not a move.

import type { Seat } from "../../api/schema";
import { settings, storeSettings } from "../../state/storage";
import { Blockable, BlockButton } from "../../ui/blocking";
import { Button, LinkButton } from "../../ui/controls";
import { Toggle } from "../../ui/forms";
import { currentPath } from "../../ui/navigation";
import { Nameplate } from "../../ui/people";
import { extraTime } from "../../ui/time";
import { t } from "../../ui/words";
import { PushControl } from "../device/PushControl";
import { holidayRemark } from "../holidays/holiday";
import { Invite } from "../lobby/Invite";
import { OptionsInWords } from "../lobby/options";
import { Preferences } from "../settings/Preferences";
import { HowToButton } from "../stage/HowToButton";
import { openLog } from "../stage/log";
import { PresenceDot } from "../stage/PresenceDot";
import { openTalk } from "../talk/sheet";
import { KeyList } from "./keys";
import { AutoPlayToggle } from "./only-move";
import { type InScene, openPlaySheet, type Scene } from "./scene";
import { LeaveButtons, ResignButtons } from "./seats";
import { ReplaceButtons } from "./stand-ins";
import { TakebackButton } from "./takebacks";
import { NudgeButton } from "./waiting";

export function openMenu(scene: Scene): void {
  openPlaySheet(scene, t("menu.title"), () => <Menu scene={scene} />);
}

function Menu({ scene }: InScene) {
  const { open, game, inRoom } = scene;
  const table = open.table.value;
  const roomPath = inRoom ? currentPath() : table.room_id && `/room/${table.room_id}`;
  return (
    <>
      {/* The bar has these too, where there is room. */}
      <div class="menu-shortcuts">
        <LinkButton kind="small" icon="home" href="/">
          {t("action.home")}
        </LinkButton>
        <HowToButton id={table.game} game={game} />
        <Button kind="small" icon="log" onPress={() => openLog(scene)}>
          {t("log.title")}
        </Button>
        {open.talk.isOpen.value && (
          <Button kind="small" icon="talk" onPress={() => openTalk(open)}>
            {t("talk.title")}
          </Button>
        )}
      </div>
      <TakebackButton scene={scene} />
      {roomPath && <LinkButton href={`${roomPath}#room`}>{t("room.toRoom")}</LinkButton>}
      <OptionsInWords table={table} />
      {table.you !== null && (
        <Toggle
          label={t("menu.controller")}
          note={t("menu.controllerNote")}
          checked={settings.value.controller}
          onChange={(controller) => storeSettings({ controller })}
        />
      )}
      {open.source.isOnServer && <AutoPlayToggle scene={scene} />}
      {open.phone.seated.value.length > 0 && table.options.pace === "async" && <PushControl />}
      <Preferences game={table.game} />
      <KeyList />
      <h3>{t("lobby.players")}</h3>
      <ul class="seat-list menu-seats">
        {table.seats.map((seat) => (
          <SeatRow key={seat.seat} scene={scene} seat={seat} />
        ))}
      </ul>
      {open.source.isOnServer && <Watchers scene={scene} />}
      <ResignButtons scene={scene} />
      {open.source.isOnServer && <LeaveButtons scene={scene} />}
    </>
  );
}

function SeatRow({ scene, seat }: InScene & { seat: Seat }) {
  const { you, host_seat, seats, handicaps_ms } = scene.open.table.value;
  const handicap = handicaps_ms?.[seat.seat];
  const remarks = [
    seat.seat === you && t("lobby.you"),
    seat.seat === host_seat && t("lobby.host"),
    seat.stand_in && !seat.resigned && t("standIn.remark"),
    holidayRemark(seat),
    handicap ? extraTime(handicap) : null,
  ];
  return (
    <li data-meaning={seat.seat}>
      <Blockable people={seats} index={seat.seat}>
        <Nameplate people={seats} index={seat.seat} remarks={remarks} />
      </Blockable>
      <PresenceDot open={scene.open} seat={seat.seat} />
      <BlockButton people={seats} index={seat.seat} />
      <div class="buttons">
        <NudgeButton scene={scene} seat={seat} />
        <ReplaceButtons scene={scene} seat={seat} />
      </div>
    </li>
  );
}

function Watchers({ scene }: InScene) {
  const { table, onScreen } = scene.open;
  const { id, room_id } = table.value;
  const invite = () =>
    openPlaySheet(scene, t("menu.inviteWatchers"), () => <Invite to={table.value} shareable={!onScreen} />);
  return (
    <>
      <Button icon="share" onPress={invite}>
        {t("menu.inviteWatchers")}
      </Button>
      {!onScreen && (
        <LinkButton icon="screen" href={room_id ? `/screen/${room_id}` : `/tv/${id}`} newTab>
          {t("screen.title")}
        </LinkButton>
      )}
    </>
  );
}
