// How a person is pictured and labelled. Each is given with those beside them, which settles number and colour.

import type { ComponentChildren } from "preact";
import { Face, faceOf } from "./avatars/faces";
import { colourOf, initialOf, type Person, seatName } from "./names";
import { t } from "./words";

export interface Among {
  people: readonly Person[];
  index: number;
}

export type Remark = string | false | null | undefined;

export function Avatar({ people, index }: Among) {
  const person = people[index];
  return (
    <span class="avatar" style={{ "--seat": colourOf(people, index) }} aria-hidden="true">
      {faceOf(person) ? <Face of={person} /> : initialOf(person)}
    </span>
  );
}

export function Nameplate({ people, index, remarks = [] }: Among & { remarks?: Remark[] }) {
  const { bot, program, resigned } = people[index];
  const all = [
    bot && t("player.bot"),
    bot && t(`bot.${bot}`),
    program && t("player.program"),
    ...remarks,
    resigned && t("resign.remark"),
  ];
  return (
    <Plate name={seatName(people, index)} remarks={all}>
      <Avatar people={people} index={index} />
    </Plate>
  );
}

/** A nameplate for what is not a person. Its child is the picture. */
export function Plate(props: { name: string; remarks?: Remark[]; children: ComponentChildren }) {
  const small = props.remarks?.filter(Boolean).join(" · ");
  return (
    <span class="nameplate">
      {props.children}
      <span class="who">
        <bdi>{props.name}</bdi>
        {small && <small>{small}</small>}
      </span>
    </span>
  );
}
