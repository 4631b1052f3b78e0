import { ApiError, api } from "../../api/client";
import type { Invitation } from "../../api/schema";
import { aboutGame, Cover } from "../../games/catalogue";
import { guests, refreshPlayers } from "../../state/me";
import { takeSeat } from "../../state/seating";
import type { Identity } from "../../state/storage";
import { askToBlock } from "../../ui/blocking";
import { Button } from "../../ui/controls";
import { useLoad } from "../../ui/loading";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";
import { OptionsInWords } from "../lobby/options";
import { nameOf } from "./people";
import "./rivals.css";

/** An invitation that waits for an answer. It can be accepted once its options have been read. */
export function ChallengeCard({ player, invitation }: { player: Identity; invitation: Invitation }) {
  const { id, game, from, to, table_id } = invitation;
  const { value: table } = useLoad(
    (signal) => api.get("/tables/{table_id}", { as: player, signal, params: { path: { table_id } } }),
    [table_id],
  );
  const isMine = to.id === player.id;
  const params = { name: nameOf(from), game: aboutGame(game).name, guest: nameOf(to) };
  const title = t(isMine ? "challenge.from" : "challenge.forGuest", params);

  async function accept() {
    if (!table) return;
    await takeSeat(isMine ? player : await guestWith(to.id), table);
    go(`/table/${table_id}`);
  }

  function decline() {
    return api.delete("/me/invitations/{invitation_id}", {
      as: player,
      params: { path: { invitation_id: id } },
    });
  }

  return (
    <article class="card stack challenge" aria-label={title} data-meaning={id}>
      <div class="challenge-head">
        <Cover game={game} />
        <h3>{title}</h3>
      </div>
      {table && <OptionsInWords table={table} />}
      <div class="buttons">
        <Button kind="primary small" disabled={!table} onPress={accept}>
          {t("challenge.accept")}
        </Button>
        <Button kind="small" onPress={decline}>
          {t("challenge.decline")}
        </Button>
        <Button kind="quiet small" onPress={() => askToBlock(from.id, params.name)}>
          {t("block.action")}
        </Button>
      </div>
    </article>
  );
}

/** They may have been added on another of the owner's devices. */
async function guestWith(id: string) {
  await refreshPlayers();
  const guest = guests.value.find((each) => each.id === id);
  if (!guest) throw new ApiError({ status: 404, code: "not_found" });
  return guest;
}
