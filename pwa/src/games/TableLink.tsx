import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import { address } from "../ui/navigation";
import { dayOf } from "../ui/time";
import { aboutGame, Cover } from "./catalogue";
import "../ui/styles/card-list.css";
import "./table-link.css";

interface Props {
  table: { id: string; game: string };
  page?: "table" | "tv";
  /** What its chip says. */
  label: string;
  tone?: "gold" | "alert" | false | null;
  waiting?: boolean;
  /** Those that are empty are left out. */
  lines: ComponentChildren[];
}

/** A table as an item of a `card-list`. */
export function TableLink({ table: { id, game }, page = "table", label, tone, waiting, lines }: Props) {
  return (
    <li>
      <a
        class={classes("card-link table-link", waiting && "waiting")}
        href={address(`/${page}/${id}`)}
        data-key={id}
      >
        <Cover game={game} />
        <span class="who">
          <span class="table-head">
            <strong>{aboutGame(game).name}</strong>
            <span class={classes("chip", tone)}>{label}</span>
          </span>
          {lines.map((line) => (line ? <small>{line}</small> : null))}
        </span>
      </a>
    </li>
  );
}

export function Day({ of }: { of: string }) {
  return <time dateTime={of}>{dayOf(of)}</time>;
}
