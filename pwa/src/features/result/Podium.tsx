import { useState } from "preact/hooks";
import type { Table } from "../../api/schema";
import { Avatar } from "../../ui/people";

const LEFT_TO_RIGHT = [2, 1, 3];
const CONFETTI = 24;

/** The first three places on their steps, with the winner in the middle. */
export function PodiumSteps({ table: { seats, places } }: { table: Table }) {
  const standing = (place: number) => seats.filter(({ seat }) => places?.[seat] === place);
  return (
    <div class="podium-steps" aria-hidden="true">
      {LEFT_TO_RIGHT.filter((place) => standing(place).length > 0).map((place) => (
        <div key={place} style={{ "--place": place }}>
          <div>
            {standing(place).map(({ seat }) => (
              <Avatar key={seat} people={seats} index={seat} />
            ))}
          </div>
          <b>{place}</b>
        </div>
      ))}
    </div>
  );
}

export function Confetti() {
  const [pieces] = useState(() =>
    Array.from({ length: CONFETTI }, (_, index) => ({
      "--across": (index + Math.random()) / CONFETTI,
      "--luck": Math.random(),
    })),
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style) => (
        <i key={style} style={style} />
      ))}
    </div>
  );
}
