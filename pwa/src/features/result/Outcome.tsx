// Who won and why, and what to do next.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Drawn } from "../../games/Board";
import { aboutGame, can } from "../../games/catalogue";
import { contextFor } from "../../games/context";
import { winnersOf } from "../../state/places";
import { Button, LinkButton } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Card, Page, TopBar } from "../../ui/layout";
import { t } from "../../ui/words";
import { NextLevelButton } from "../practice/NextLevel";
import { LogButton } from "../stage/log";
import { useNextTable } from "../stage/next-table";
import type { StageProps } from "../stage/stage";
import { Reactions } from "../talk/Reactions";
import { TalkButton } from "../talk/TalkButton";
import { DeviceRecord } from "./DeviceRecord";
import { Confetti, PodiumSteps } from "./Podium";
import { headline, Ranking } from "./Ranking";
import { RecordCard } from "./RecordCard";
import { Rematch } from "./Rematch";

interface Props extends StageProps {
  onReview: () => void;
  onReplay: () => void;
  children: ComponentChildren;
}

export function Outcome({ onReview, onReplay, children, ...stage }: Props) {
  const { open, game, inRoom } = stage;
  const table = open.table.value;
  const nextTable = useNextTable(open);
  const breakdown = game.breakdown?.(
    table,
    contextFor(table.seats, { mode: open.onScreen ? "screen" : "player" }),
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <TopBar title={aboutGame(table.game).name}>
        <TalkButton open={open} />
        <LogButton {...stage} />
      </TopBar>
      <Page class="result">
        <section class="podium felt">
          {winnersOf(table).length > 0 && (
            <>
              <Confetti />
              <Icon name="crown" />
            </>
          )}
          <div class="outcome">
            <h2 ref={heading} tabindex={-1}>
              {headline(table, open.phone.isShared.value)}
            </h2>
            <PodiumSteps table={table} />
            <Ranking table={table} events={open.events.value} isTappable={!open.onScreen} />
          </div>
          <div class="buttons">{!inRoom && !table.room_id && <Rematch open={open} />}</div>
          {children}
          <div class="buttons">
            <NextLevelButton table={table} />
            {can(table.game, "review") && (
              <Button icon="hint" onPress={onReview}>
                {t("review.title")}
              </Button>
            )}
            <Button icon="play" onPress={onReplay}>
              {t("result.replay")}
            </Button>
            {/* In a room it would pass for the way to the next game. */}
            {!inRoom && <LinkButton href="/">{t("action.toGames")}</LinkButton>}
            {nextTable && <LinkButton href={`/table/${nextTable}`}>{t("notice.nextTable")}</LinkButton>}
          </div>
          <Reactions open={open} />
        </section>
        {breakdown && (
          <Card title={t("result.breakdown")} class="breakdown-card">
            <div>
              <Drawn drawing={breakdown} />
            </div>
          </Card>
        )}
        {open.source.isOnServer ? <RecordCard open={open} /> : <DeviceRecord open={open} />}
      </Page>
    </>
  );
}
