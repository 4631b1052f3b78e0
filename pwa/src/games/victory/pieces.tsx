// Cards and colour markers.

import { Picture, Use } from "../shared/art";
import { type Card, type Colour, faceOf, VICTORY } from "./rules";

export function CardArt({ card }: { card: Card }) {
  const { colour, number } = faceOf(card);
  const suited = card !== VICTORY;
  return (
    <svg class="victory-card" viewBox="0 0 100 140" data-colour={colour} aria-hidden="true">
      <rect class="victory-card-stock" width={100} height={140} rx={10} />
      <rect class="victory-card-field" x={4} y={4} width={92} height={132} rx={7} />
      <Use id="victory-rays" class="victory-card-rays" x={5} y={5} width={90} height={130} />
      <text class="victory-card-number" x={10} y={38}>
        {suited ? number : "V"}
      </text>
      {suited && <Use id={`shared-${colour}`} x={11} y={44} width={19} height={19} />}
      <Use
        id={suited ? "victory-wreath" : "victory-emblem"}
        class="victory-card-wreath"
        x={17}
        y={60}
        width={74}
        height={74}
      />
      {suited && <Use id={`shared-${colour}`} x={36} y={76} width={36} height={36} />}
    </svg>
  );
}

export function Marker({ colour }: { colour: Colour }) {
  return (
    <span class="victory-marker" data-colour={colour}>
      <Picture id={`shared-${colour}`} />
    </span>
  );
}

export function Crown() {
  return <Picture id="shared-crown" class="victory-crown" />;
}
