// Keys that have a screen reader say a part of the table.

import { useLayoutEffect } from "preact/hooks";
import { contextFor } from "../../games/context";
import { sheets } from "../../ui/sheet";
import { announce } from "../../ui/toast";
import { t } from "../../ui/words";
import { lastLine } from "../stage/log-lines";
import type { InScene, Scene } from "./scene";

const KEYS = { H: "hand", B: "board", S: "scores", L: "last" } as const;

export function SpokenKeys({ scene }: InScene) {
  useLayoutEffect(() => {
    function speak({ key, ctrlKey, metaKey, repeat }: KeyboardEvent) {
      const part = KEYS[key.toUpperCase() as keyof typeof KEYS];
      if (part && !ctrlKey && !metaKey && !repeat && sheets.peek().length === 0)
        announce(sentence(scene, part));
    }
    addEventListener("keydown", speak);
    return () => removeEventListener("keydown", speak);
  }, [scene]);

  const listed = Object.entries(KEYS).map(([key, part]) => `${key}: ${t(`keys.${part}`)}.`);
  return <p class="visually-hidden">{[`${t("keys.title")}.`, ...listed].join(" ")}</p>;
}

/** For the menu. */
export function KeyList() {
  return (
    <details class="keys">
      <summary>{t("keys.title")}</summary>
      <ul>
        {Object.entries(KEYS).map(([key, part]) => (
          <li key={key}>
            <kbd>{key}</kbd> {t(`keys.${part}`)}
          </li>
        ))}
      </ul>
    </details>
  );
}

function sentence(scene: Scene, part: (typeof KEYS)[keyof typeof KEYS]) {
  const table = scene.open.table.value;
  const said =
    part === "last"
      ? lastLine(scene, table.version)
      : scene.game.speak?.(table, contextFor(table.seats))[part];
  return said || t("keys.nothing");
}
