// Who has no seat in the round and why, with one tap to give them one.

import type { Round } from "../../api/schema";
import { leftOut } from "../../state/room/round";
import { Button } from "../../ui/controls";
import { t } from "../../ui/words";
import { ownPlayer, seatMember } from "./requests";
import { type InRoom, namesOf, Who } from "./Who";
import "./club.css";

/** More than this are folded away on a phone, and only counted on a TV, so that Start stays in sight. */
const MOST_LISTED = 4;

type Out = ReturnType<typeof leftOut>;

export function LeftOut({ open, round }: InRoom & { round: Round }) {
  const out = leftOut(open.room.value, round);
  if (out.length === 0) return null;
  const isOwn = ({ member }: Out[number]) => Boolean(ownPlayer(open, member.id));
  const folded = out.length > MOST_LISTED ? out.filter((each) => each.reason === "away" && !isOwn(each)) : [];
  const listed = out.filter((each) => !folded.includes(each));
  const count = t("room.awayCount", { count: folded.length });
  return (
    <section class="stack left-out" aria-label={t("room.leftOut")}>
      <h3>{t("room.leftOut")}</h3>
      {listed.length > 0 && <Rows open={open} out={listed} />}
      {folded.length > 0 &&
        (open.onScreen ? (
          <p class="muted">{count}</p>
        ) : (
          <details>
            <summary>{count}</summary>
            <Rows open={open} out={folded} />
          </details>
        ))}
    </section>
  );
}

function Rows({ open, out }: InRoom & { out: Out }) {
  return (
    <ul class={open.onScreen ? "people" : "seat-list"}>
      {out.map(({ member, reason }) => (
        <li key={member.id} data-meaning={member.id}>
          <Who open={open} id={member.id} remarks={[t(`room.out.${reason}`)]} />
          {!open.onScreen && (open.may("seat") || ownPlayer(open, member.id)) && (
            <Button
              kind="small"
              spoken={`${t("room.giveSeat")}: ${namesOf(open, [member])}`}
              onPress={() => seatMember(open, { member: member.id })}
            >
              {t("room.giveSeat")}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
