// Settles who plays, where a screen has more people than sides.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { pageVisible } from "../../api/link";
import type { Identity } from "../../state/storage";
import { Toggle } from "../../ui/forms";
import { complain } from "../../ui/toast";
import { isolate, t } from "../../ui/words";

interface Props {
  /** How many the screen has room for. */
  most: number;
  people: Identity[];
  playing: Identity[];
  setPlaying: (who: Identity, plays: boolean) => Promise<unknown>;
}

/** The host may start from another phone at any moment, so the last to have come sit out until somebody swaps. */
export function WhoPlays({ most, people, playing, setPlaying }: Props) {
  // Whoever gets their seat back some other way is wanted, so another gives way.
  const lastOut = useRef<string | null>(null);
  const isCrowded = pageVisible.value && playing.length > most;
  const extra = useMemo(
    () => (isCrowded ? playing.findLast(({ id }) => id !== lastOut.current) : undefined),
    [isCrowded, playing.map(({ id }) => id).join()],
  );
  useEffect(() => {
    if (extra) sitOut(extra).catch(complain);
  }, [extra?.id]);
  if (people.length <= most) return null;

  function sitOut(who: Identity) {
    lastOut.current = who.id;
    return setPlaying(who, false);
  }

  async function change(who: Identity, plays: boolean) {
    if (plays && playing.length >= most) await sitOut(playing[0]);
    await (plays ? setPlaying(who, true) : sitOut(who));
  }
  return (
    <fieldset class="stack who-plays">
      <legend>{t("lobby.whoPlays")}</legend>
      <p class="muted">{t("lobby.screenHolds", { count: most })}</p>
      {people.map((who) => (
        <Toggle
          key={who.id}
          label={isolate(who.name)}
          checked={playing.some(({ id }) => id === who.id)}
          onChange={(plays) => change(who, plays)}
        />
      ))}
    </fieldset>
  );
}

/** All who have been among `now` since this was first drawn. */
export function useEverybodySoFar(now: Identity[]): Identity[] {
  const seen = useRef(new Map<string, Identity>()).current;
  for (const who of now) seen.set(who.id, who);
  return [...seen.values()];
}
