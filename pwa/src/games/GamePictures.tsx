import { Button } from "../ui/controls";
import { allGames, Cover } from "./catalogue";
import "./game-pictures.css";

interface Props {
  onChoose: (game: string) => unknown;
  only?: (game: string) => boolean;
}

/** A button with each game's cover. */
export function GamePictures({ onChoose, only = () => true }: Props) {
  return (
    <div class="pictures">
      {allGames()
        .filter(({ id }) => only(id))
        .map(({ id, name }) => (
          <Button key={id} kind="picture" onPress={() => onChoose(id)}>
            <Cover game={id} />
            {name}
          </Button>
        ))}
    </div>
  );
}
