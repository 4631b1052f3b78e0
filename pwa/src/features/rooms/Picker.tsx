// Choosing the next game, or voting on it.

import type { MemberChange } from "../../api/schema";
import { aboutGame, allGames, Cover } from "../../games/catalogue";
import { expectedLength } from "../../games/length";
import type { OpenRoom } from "../../state/room/open-room";
import { isPlanned, mostVoted } from "../../state/room/round";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { t } from "../../ui/words";
import { changeMember, changeRoom, deal, tableSizeFor } from "./requests";
import { type InRoom, namesOf, Picture } from "./Who";

export function Picker({ open }: InRoom) {
  const [room, round] = [open.room.value, open.round.value];
  if (isPlanned(room) || (round && round.status !== "finished")) return null;
  const mayChoose = open.may("choose_game");
  const mayAct = room.voting ? open.mine.value.length > 0 : mayChoose;
  const act = (game: string) => (room.voting ? vote(open, game) : deal(open, game));
  const isOver = room.series?.status === "finished";
  const hasBegun = round || room.series?.standings.length;
  return (
    <Card title={t(isOver ? "room.anotherEvening" : hasBegun ? "room.nextGame" : "room.firstGame")}>
      <p class="muted">{whoChooses(open)}</p>
      <GameChoices open={open} onChoose={mayAct ? act : undefined} />
      {mayChoose && <VoteControls open={open} />}
    </Card>
  );
}

/** Without `onChoose`, they are only shown. */
export function GameChoices({ open, onChoose }: InRoom & { onChoose?: (game: string) => unknown }) {
  const { members, voting } = open.room.value;
  const players = playingCount(open);
  return (
    <div class="next-games" data-meaning={voting ? "vote" : "deal"}>
      {allGames().map(({ id, name, minPlayers, maxPlayers }) => {
        const tables = Math.ceil(players / Math.min(maxPlayers, tableSizeFor(open, id) ?? maxPlayers));
        const time = expectedLength(id, {}, Math.ceil(players / tables) || minPlayers);
        const facts = [
          time && t("room.takes", { time }),
          tables > 1 && t("room.tableCount", { count: tables }),
        ];
        const voters = members.filter(({ vote }) => vote === id);
        const content = (
          <>
            <Cover game={id} />
            <span>
              <strong>{name}</strong>
              <small>{facts.filter(Boolean).join(" · ")}</small>
            </span>
            {voters.length > 0 && (
              <span class="votes" role="img" aria-label={t("room.votes", { count: voters.length })}>
                {voters.map((voter) => (
                  <Picture key={voter.id} open={open} id={voter.id} />
                ))}
              </span>
            )}
          </>
        );
        return onChoose ? (
          <Button
            key={id}
            kind="next-game"
            data-key={id}
            disabled={players < minPlayers}
            onPress={() => onChoose(id)}
          >
            {content}
          </Button>
        ) : (
          <div key={id} class="next-game">
            {content}
          </div>
        );
      })}
    </div>
  );
}

function VoteControls({ open }: InRoom) {
  const room = open.room.value;
  const toggle = (
    <Button kind="small" onPress={() => changeRoom(open, { voting: !room.voting })}>
      {t(room.voting ? "room.endVote" : "room.callVote")}
    </Button>
  );
  if (!room.voting) return playingCount(open) > 1 ? toggle : null;
  return (
    <div class="buttons">
      {mostVoted(room).map((game) => (
        <Button key={game} kind="primary" onPress={() => deal(open, game)}>
          {t("room.playGame", { game: aboutGame(game).name })}
        </Button>
      ))}
      {toggle}
    </div>
  );
}

/** On a shared phone each tap is the next player's. */
function vote(open: OpenRoom, game: string) {
  const mine = open.mine.value;
  const voter = mine.find(({ id }) => !open.member(id)?.vote) ?? mine[0];
  return changeMember(open, voter.id, { vote: game as MemberChange["vote"] });
}

function whoChooses(open: OpenRoom): string | false {
  const { members, voting, host_away } = open.room.value;
  if (playingCount(open) < 2) return t("room.needsMore");
  if (voting) return t(open.mine.value.length > 0 ? "room.voteNow" : "room.voteOnPhones");
  if (open.may("manage") && !open.onScreen) return t("room.youChoose");
  if (host_away) return t("room.hostsAway");
  const hosts = members.filter(({ host }) => host);
  return hosts.length > 0 && t("room.hostChooses", { names: namesOf(open, hosts), count: hosts.length });
}

function playingCount({ room }: OpenRoom): number {
  return room.value.members.filter(({ playing, here }) => playing && here).length;
}
