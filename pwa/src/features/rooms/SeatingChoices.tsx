// The size of the tables, and who sits at which.

import type { NewRoundSeat, Round, RoundTable } from "../../api/schema";
import { aboutGame } from "../../games/catalogue";
import { lobbiesOf } from "../../state/room/round";
import { Field, Select } from "../../ui/forms";
import { t } from "../../ui/words";
import { dealAgain, seatMember } from "./requests";
import { type InRoom, namesOf } from "./Who";
import "./club.css";

type Props = InRoom & { round: Round };

export function SeatingChoices({ open, round }: Props) {
  const { minPlayers, maxPlayers } = aboutGame(round.game);
  const lobbies = lobbiesOf(round);
  return (
    <>
      {open.may("choose_game") && (
        <TableSize
          least={minPlayers}
          most={maxPlayers}
          value={Math.min(round.table_size ?? maxPlayers, maxPlayers)}
          onChoice={(size) => dealAgain(open, round, size < maxPlayers ? size : null)}
        />
      )}
      {lobbies.length > 1 &&
        lobbies.map((table) => (
          <fieldset key={table.id} class="stack seating">
            <legend>
              <h3>{tableName(round, table)}</h3>
            </legend>
            {table.players.map((id) => (
              <Place key={id} open={open} round={round} table={table} id={id} />
            ))}
          </fieldset>
        ))}
    </>
  );
}

export function TableSize(props: {
  least: number;
  most: number;
  value: number;
  onChoice: (size: number) => unknown;
}) {
  const { least, most, ...choice } = props;
  const sizes = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return (
    <Field label={t("room.tableSize")}>
      <Select options={sizes.map((count) => [count, t("room.upTo", { count })] as const)} {...choice} />
    </Field>
  );
}

/** A full table takes somebody only in exchange. */
function Place({ open, round, table, id }: Props & { table: RoundTable; id: string }) {
  const name = (id: string) => namesOf(open, [open.member(id) ?? { id, name: "" }]);
  const others = lobbiesOf(round).filter((other) => other !== table);
  const ways: [Partial<NewRoundSeat>, string][] = [
    [{}, tableName(round, table)],
    ...others
      .filter(({ players }) => players.length < aboutGame(round.game).maxPlayers)
      .map((to): [Partial<NewRoundSeat>, string] => [
        { table_id: to.id },
        t("room.moveTo", { table: tableName(round, to) }),
      ]),
    ...others
      .flatMap(({ players }) => players)
      .map((other): [Partial<NewRoundSeat>, string] => [
        { swap_with: other },
        t("room.swapWith", { name: name(other) }),
      ]),
  ];
  return (
    <Field label={name(id)}>
      <Select
        options={ways.map(([, label], index) => [index, label] as const)}
        value={0}
        onChoice={(index) => seatMember(open, { member: id, ...ways[index][0] })}
      />
    </Field>
  );
}

export function tableName({ tables }: Round, table: RoundTable): string {
  return t("room.table", { number: tables.indexOf(table) + 1 });
}
