// A league that goes on while the room holds an evening.

import { aboutGame } from "../../games/catalogue";
import { LinkButton } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { t } from "../../ui/words";
import { EndButton } from "./EndButton";
import { seriesName } from "./names";
import { StandingsList } from "./Standings";
import type { InRoom } from "./Who";

export function LeagueBeside({ open }: InRoom) {
  const { league } = open.room.value;
  if (!league) return null;
  const { round, games, standings, status } = league;
  const name = seriesName(league);
  const mine = round?.tables.filter((table) => table.status === "playing" && open.seatedAt(table).length > 0);
  return (
    <Card class="league-beside" title={name}>
      {round && status === "open" && (
        <p class="muted">
          {t("room.roundOf", { name: aboutGame(round.game).name, number: round.number, of: games?.length })}
        </p>
      )}
      {standings.length > 0 && (
        <details open={status === "finished"}>
          <summary>{t("room.standings")}</summary>
          <StandingsList open={open} series={league} among={standings} />
        </details>
      )}
      <div class="buttons">
        {mine?.map(({ id }) => (
          <LinkButton key={id} kind="small" href={`/table/${id}`}>
            {t("room.toMyGame")}
          </LinkButton>
        ))}
        <EndButton open={open} series={league} kind="small" />
      </div>
    </Card>
  );
}
