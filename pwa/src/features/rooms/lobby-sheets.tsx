// The host's choices for a round that has not started: its game, options, seating and handicaps.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { followFeed } from "../../api/feed";
import type { Round, RoundTable, Table } from "../../api/schema";
import type { OpenRoom } from "../../state/room/open-room";
import { lobbiesOf } from "../../state/room/round";
import { aboutTable } from "../../state/table/server-table";
import { Button } from "../../ui/controls";
import { Form, Submit } from "../../ui/forms";
import { useLoad } from "../../ui/loading";
import { openSheet } from "../../ui/sheet";
import { complain } from "../../ui/toast";
import { t } from "../../ui/words";
import { OptionSwitches, switchedOptions } from "../lobby/options";
import { StartChoices, usePlanner } from "../lobby/StartChoices";
import { GameChoices } from "./Picker";
import { deal, readTable } from "./requests";
import { SeatingChoices } from "./SeatingChoices";
import type { InRoom } from "./Who";

export function openChangeGame(open: OpenRoom): void {
  openLobbySheet(open, t("room.changeGame"), (close) => (
    <GameChoices open={open} onChoose={(game) => deal(open, game).then(close)} />
  ));
}

export async function openOptions(open: OpenRoom, round: Round): Promise<void> {
  const { game, options } = await readTable(open, lobbiesOf(round)[0]);
  openLobbySheet(open, t("room.options"), (close) => (
    <Form onSubmit={(values) => deal(open, game, switchedOptions(game, values)).then(close)}>
      <OptionSwitches game={game} options={options} hintsNote={t("room.hintsNote")} />
      <Submit>{t("action.save")}</Submit>
    </Form>
  ));
}

export function openSeating(open: OpenRoom): void {
  openLobbySheet(open, t("room.seating"), (close) => (
    <>
      {open.round.value && <SeatingChoices open={open} round={open.round.value} />}
      <Button kind="primary" onPress={close}>
        {t("room.done")}
      </Button>
    </>
  ));
}

export async function openHandicaps(open: OpenRoom, table: RoundTable): Promise<void> {
  const found = await readTable(open, table);
  openLobbySheet(open, t("lobby.handicaps"), (close) => (
    <Handicaps open={open} found={found} close={close} />
  ));
}

function Handicaps({ open, found, close }: InRoom & { found: Table; close: () => void }) {
  const [table, setTable] = useState(found);
  const take = (told: Table) => setTable((known) => (told.version > known.version ? told : known));
  const planner = usePlanner((body) =>
    api.patch("/tables/{table_id}/plan", { as: open.viewer, params: aboutTable(found.id), body }).then(take),
  );
  useLoad((signal) => {
    const following = { as: open.viewer, signal, query: { after: String(found.version) } };
    return followFeed(`/tables/${found.id}/feed`, following, (items) => {
      for (const item of items) if (item.type === "table") take(item.table);
    }).catch(complain);
  }, []);
  return (
    <>
      <StartChoices table={table} change={planner.change} />
      <Button kind="primary" onPress={() => planner.settled().then(close)}>
        {t("room.done")}
      </Button>
    </>
  );
}

/** It closes when another host starts the round, as there is then nothing left to choose. */
function openLobbySheet(open: OpenRoom, title: string, content: (close: () => void) => ComponentChildren) {
  function UntilTheStart({ close }: { close: () => void }) {
    const round = open.round.value;
    const isOver = !round || lobbiesOf(round).length === 0;
    useEffect(() => {
      if (isOver) close();
    }, [isOver]);
    return <>{content(close)}</>;
  }
  openSheet(title, (close) => <UntilTheStart close={close} />);
}
