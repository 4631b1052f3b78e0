// The page at /rival/ID: our record by game, the current run, and our games.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Meeting, Rivalry } from "../../api/schema";
import { aboutGame } from "../../games/catalogue";
import { Day, TableLink } from "../../games/TableLink";
import { blocked } from "../../state/blocks";
import { owner } from "../../state/me";
import { acquaintances, mayChallenge, type Opponent } from "../../state/opponents";
import type { Identity } from "../../state/storage";
import { askToBlock, blockableId } from "../../ui/blocking";
import { Button } from "../../ui/controls";
import { Card, DeadEnd, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { recordInWords } from "../../ui/record-in-words";
import { t } from "../../ui/words";
import { openChallenge } from "./challenge";
import { CountsTable } from "./figures";
import { nameOf, numbered, PersonPlate } from "./people";
import { UnblockButton } from "./Unblock";

export function RivalPage({ id }: { id: string }) {
  return owner.value && id ? (
    <Rival player={owner.value} id={id} />
  ) : (
    <DeadEnd message={t("error.not_found")} />
  );
}

function Rival({ player, id }: { player: Identity; id: string }) {
  const { value, error } = useLoad(
    (signal) => Promise.all([readRivalry(player, id, { signal }), acquaintances(player, signal)]),
    [player, id, blocked.value],
  );
  if (error) throw error;
  if (!value) return <TopBar title={t("rivals.one")} />;
  const [rivalry, { people }] = value;
  const [rival, ...known] = numbered<Opponent>([rivalry, ...people]);
  const name = nameOf(rival);
  return (
    <>
      <TopBar title={t("rivals.one")} />
      <Page narrow>
        <Card class="rival-summary">
          <PersonPlate person={rival} remark={recordInWords(rival)} />
          <p>{t(`rivals.run.${rivalry.run.outcome}`, { count: rivalry.run.length, name })}</p>
          {rival.blocked && <p class="muted">{t("block.blocked")}</p>}
          {rival.blocked && <UnblockButton person={rival} />}
          {mayChallenge(rival) && (
            <Button kind="primary" onPress={() => openChallenge(rival, known)}>
              {t("challenge.action")}
            </Button>
          )}
        </Card>
        <ByGame rivalry={rivalry} />
        <Meetings player={player} first={rivalry} name={name} />
        {!rival.blocked && blockableId(rival) && (
          <Button kind="danger" onPress={() => askToBlock(id, name)}>
            {t("block.action")}
          </Button>
        )}
      </Page>
    </>
  );
}

function ByGame({ rivalry }: { rivalry: Rivalry }) {
  return (
    <Card title={t("rivals.byGame")}>
      <CountsTable
        headings={["game", "ahead", "level", "behind"].map((heading) => t(`rivals.${heading}`))}
        rows={rivalry.games.map(({ game, played, ahead, behind }) => [
          aboutGame(game).name,
          ahead,
          played - ahead - behind,
          behind,
        ])}
      />
    </Card>
  );
}

function Meetings({ player, first, name }: { player: Identity; first: Rivalry; name: string }) {
  const [pages, setPages] = useState([first]);
  const cursor = pages[pages.length - 1].next;
  const meetings = pages.flatMap((page) => page.tables);
  return (
    <section class="my-tables">
      <h2>{t("rivals.games")}</h2>
      <ul class="card-list">
        {meetings.map((meeting) => (
          <MeetingLink key={meeting.id} meeting={meeting} name={name} />
        ))}
      </ul>
      {cursor && (
        <Button
          kind="quiet small"
          onPress={async () => setPages([...pages, await readRivalry(player, first.id, { cursor })])}
        >
          {t("mine.more")}
        </Button>
      )}
    </section>
  );
}

function MeetingLink({ meeting, name }: { meeting: Meeting; name: string }) {
  const scores = [
    t("mine.score", { name: t("lobby.you"), score: meeting.score }),
    t("mine.score", { name, score: meeting.rival_score }),
  ];
  return (
    <TableLink
      table={meeting}
      label={t(`rivals.${meeting.outcome}`)}
      tone={meeting.outcome === "ahead" && "gold"}
      lines={[
        scores.join(" · "),
        meeting.resigned && t("mine.resigned"),
        meeting.rival_resigned && t("mine.theyResigned", { name }),
        <Day key="day" of={meeting.ended_at} />,
      ]}
    />
  );
}

function readRivalry(
  as: Identity,
  id: string,
  { cursor, signal }: { cursor?: string; signal?: AbortSignal },
) {
  return api.get("/me/rivals/{player_id}", {
    as,
    signal,
    params: { path: { player_id: id }, query: { cursor } },
  });
}
