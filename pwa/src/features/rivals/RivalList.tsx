import { mayChallenge, type Opponent } from "../../state/opponents";
import { Blockable } from "../../ui/blocking";
import { Button } from "../../ui/controls";
import { address } from "../../ui/navigation";
import { recordInWords } from "../../ui/record-in-words";
import { t } from "../../ui/words";
import { openChallenge } from "./challenge";
import { nameOf, PersonPlate } from "./people";
import "../../ui/styles/card-list.css";
import "./rivals.css";

export function RivalList({ people }: { people: Opponent[] }) {
  return (
    <ul class="card-list rival-list">
      {people.map((person) => (
        <Row key={person.id} person={person} known={people} />
      ))}
    </ul>
  );
}

function Row({ person, known }: { person: Opponent; known: Opponent[] }) {
  const plate = (
    <PersonPlate person={person} remark={person.blocked ? t("block.blocked") : recordInWords(person)} />
  );
  return (
    <li data-meaning={person.id}>
      {person.played ? (
        <a href={address(`/rival/${person.id}`)} data-key={person.id}>
          {plate}
        </a>
      ) : (
        <Blockable people={[person]} index={0}>
          {plate}
        </Blockable>
      )}
      {mayChallenge(person) && (
        <Button
          kind="small"
          spoken={t("challenge.title", { name: nameOf(person) })}
          onPress={() => openChallenge(person, known)}
        >
          {t("challenge.action")}
        </Button>
      )}
    </li>
  );
}
