// A finished game looked back on: how the chances went, and what could have been done better.

import { useState } from "preact/hooks";
import type { Decision, Review as Findings } from "../../api/schema";
import { Drawn } from "../../games/Board";
import { contextFor } from "../../games/context";
import { Button, IconButton } from "../../ui/controls";
import { Field, Select } from "../../ui/forms";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { seatName } from "../../ui/names";
import { enterView, leaveView, view } from "../../ui/navigation";
import { explain } from "../../ui/toast";
import { t } from "../../ui/words";
import type { AtTable } from "../stage/stage";
import { Chart } from "./Chart";
import { costliest, loadReview } from "./findings";
import { madeInWords, Position } from "./Position";
import "./style.css";

interface Props extends AtTable {
  /** A position's view is named after it: "NAME/VERSION/try" or "NAME/VERSION/show". */
  viewName: string;
  /** The seat that somebody who did not play has chosen to look at. */
  studied: number | null;
  onStudy: (seat: number) => void;
}

export function Review(props: Props) {
  const { open, viewName } = props;
  const [progress, setProgress] = useState<number>();
  const { value: review, error } = useLoad((signal) => loadReview(open.source, signal, setProgress), [open]);

  const [, version, how] = view.value?.slice(viewName.length).split("/") ?? [];
  const decision = review?.decisions?.find((each) => String(each.version) === version);
  if (decision) return <Position key={view.value} {...props} decision={decision} isShown={how === "show"} />;

  return (
    <>
      <TopBar title={t("review.title")}>
        <IconButton icon="close" label={t("replay.close")} onPress={leaveView} />
      </TopBar>
      <Page narrow>
        {review?.rounds && <Times {...props} rounds={review.rounds} />}
        {review?.decisions && <Decisions {...props} review={review} />}
        {!review && (
          <Card title={t("review.working")}>
            {error ? (
              <Note>{explain(error)}</Note>
            ) : (
              <progress aria-label={t("review.working")} value={progress} />
            )}
          </Card>
        )}
      </Page>
    </>
  );
}

function Times({ open, game, rounds }: Props & { rounds: NonNullable<Findings["rounds"]> }) {
  const [{ seats }, seated] = [open.table.value, open.phone.seated.value];
  return (seated.length > 0 ? seated : seats).map(({ seat }) => (
    <Card key={seat} title={t("review.times", { name: seatName(seats, seat) })}>
      <Drawn drawing={game.roundTimes?.(rounds, seat, contextFor(seats))} />
    </Card>
  ));
}

function Decisions(props: Props & { review: Findings }) {
  const { open, review, studied, onStudy } = props;
  const { seats } = open.table.value;
  const seated = open.phone.seated.value.map(({ seat }) => seat);
  const shown = seated.length > 0 ? seated : [studied ?? seats.find(({ bot }) => !bot)?.seat ?? 0];
  const worst = shown.map((seat) => costliest(review, seats[seat], open.events.value));
  const titleOf = (seat: number) =>
    seated.length === 1 ? t("review.costliest") : t("review.costliest.of", { name: seatName(seats, seat) });

  return (
    <>
      <Card title={t("review.chances")}>
        <Chart seats={seats} chances={review.chances ?? []} marked={worst} />
        {seated.length === 0 && (
          <Field label={t("review.whose")}>
            <Select
              options={seats.map(({ seat }) => [seat, seatName(seats, seat)])}
              value={shown[0]}
              onChoice={onStudy}
            />
          </Field>
        )}
      </Card>
      {shown.map((seat, index) => (
        <Card key={seat} title={titleOf(seat)}>
          {worst[index].length === 0 ? (
            <p>{t("review.flawless")}</p>
          ) : (
            <ol class="decisions">
              {worst[index].map((decision) => (
                <Mistake key={decision.version} {...props} decision={decision} />
              ))}
            </ol>
          )}
          <p class="muted">{t("review.noLuck")}</p>
        </Card>
      ))}
    </>
  );
}

function Mistake(props: Props & { decision: Decision }) {
  const { decision, viewName } = props;
  const { version, loss } = decision;
  return (
    <li data-meaning={version}>
      <p>
        <strong>{t("review.cost", { percent: Math.round(100 * loss) })}</strong>{" "}
        {madeInWords(props, decision)}
      </p>
      <div class="buttons">
        <Button kind="primary small" onPress={() => enterView(`${viewName}/${version}/try`)}>
          {t("review.tryAgain")}
        </Button>
        <Button kind="small" onPress={() => enterView(`${viewName}/${version}/show`)}>
          {t("review.better")}
        </Button>
      </div>
    </li>
  );
}
