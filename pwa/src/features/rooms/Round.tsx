// The round in its lobby or in play: who sits where, and the way to each table.

import type { Round, RoundTable } from "../../api/schema";
import { aboutGame, Cover, can } from "../../games/catalogue";
import { lobbiesOf, waitsForPlayers } from "../../state/room/round";
import { classes } from "../../ui/classes";
import { Button, LinkButton } from "../../ui/controls";
import { Card, Note } from "../../ui/layout";
import { confirmFirst } from "../../ui/sheet";
import { extraTime } from "../../ui/time";
import { t } from "../../ui/words";
import { PushControl } from "../device/PushControl";
import { openHandicaps } from "./lobby-sheets";
import { seriesName } from "./names";
import { RoundLobby } from "./RoundLobby";
import { abandon } from "./requests";
import { type InRoom, Who } from "./Who";

type AtTable = InRoom & { round: Round; table: RoundTable };

export function RoundCard({ open }: InRoom) {
  const [room, round] = [open.room.value, open.round.value];
  if (waitsForPlayers(room)) return <Note>{t("room.nextRoundWaits")}</Note>;
  if (!room.series || !round || round.status === "finished") return null;
  const { games, pace } = room.series;
  const count = { number: round.number, of: games?.length ?? 0, name: seriesName(room.series) };
  return (
    <Card class="room-round">
      <div class="blurb">
        <Cover game={round.game} />
        <div>
          <p class="muted">{t(games ? "room.roundOf" : "room.gameNumber", count)}</p>
          <h2>{aboutGame(round.game).name}</h2>
        </div>
      </div>
      {room.series.status === "finished" && <Note>{t("room.lastGame")}</Note>}
      <ul class="round-tables">
        {round.tables.map((table) => (
          <TableRow key={table.id} open={open} round={round} table={table} />
        ))}
      </ul>
      {lobbiesOf(round).length > 0 && <RoundLobby open={open} round={round} />}
      {pace === "async" && open.mine.value.length > 0 && <PushControl />}
    </Card>
  );
}

function TableRow({ open, round, table }: AtTable) {
  const isMine = open.seatedAt(table).length > 0;
  const title = round.tables.length > 1 && t("room.table", { number: round.tables.indexOf(table) + 1 });
  const status = table.status !== "lobby" && t(`room.status.${table.status}`);
  const heading = [title, isMine && title && t("room.yourTable"), status].filter(Boolean).join(" · ");
  return (
    <li class={classes(isMine && "mine")} data-meaning={table.id}>
      {heading && <h3>{table.bye ? t("room.bye") : heading}</h3>}
      <ul class="people">
        {table.players.map((id, seat) => (
          <li key={id}>
            <Who
              open={open}
              id={id}
              remarks={[
                table.points && t("room.gained", { count: table.points[seat] }),
                table.handicaps_ms?.[seat] ? extraTime(table.handicaps_ms[seat]) : null,
                table.status === "lobby" && round.only_here && !open.member(id)?.here && t("room.out.away"),
              ]}
            />
          </li>
        ))}
      </ul>
      {table.bye && <p class="muted">{t("room.byeNote")}</p>}
      {table.status === "playing" && <WaysToTable open={open} round={round} table={table} />}
      {table.status === "lobby" && can(round.game, "handicaps") && !open.onScreen && open.may("start") && (
        <div class="buttons">
          <Button kind="small" onPress={() => openHandicaps(open, table)}>
            {t("lobby.handicaps")}
          </Button>
        </div>
      )}
    </li>
  );
}

function WaysToTable({ open, table }: AtTable) {
  const isMine = open.seatedAt(table).length > 0;
  const [label, kind] = isMine ? [t("room.toMyGame"), "primary"] : [t("room.watch"), "small"];
  const askToAbandon = () =>
    confirmFirst(t("room.abandon"), t("room.abandonWarning"), () => abandon(open, table));
  return (
    <div class="buttons">
      {open.onScreen || open.room.value.series?.pace === "live" ? (
        <Button kind={kind} onPress={() => open.goTo({ stage: "table", id: table.id })}>
          {label}
        </Button>
      ) : (
        <LinkButton kind={kind} href={`/table/${table.id}`}>
          {label}
        </LinkButton>
      )}
      {open.may("manage") && (
        <Button kind="small" onPress={askToAbandon}>
          {t("room.abandon")}
        </Button>
      )}
    </div>
  );
}
