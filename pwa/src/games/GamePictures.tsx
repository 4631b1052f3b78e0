import { Button } from "../ui/controls";
import { Cover, GAMES } from "./catalogue";

/** A button with each game's cover. */
export function GamePictures({ onChoose }: { onChoose: (game: string) => unknown }) {
  return (
    <div class="pictures">
      {GAMES.map(({ id, name }) => (
        <Button key={id} kind="picture" onPress={() => onChoose(id)}>
          <Cover game={id} />
          {name}
        </Button>
      ))}
    </div>
  );
}
