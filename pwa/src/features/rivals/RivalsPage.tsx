// The page at /rivals: my own figures, everybody whom I can challenge, and those whom I have blocked.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { blocked } from "../../state/blocks";
import { owner } from "../../state/me";
import { acquaintances } from "../../state/opponents";
import type { Identity } from "../../state/storage";
import { Button } from "../../ui/controls";
import { Card, DeadEnd, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { t } from "../../ui/words";
import { FigureTables } from "./figures";
import { numbered, PersonPlate } from "./people";
import { RivalList } from "./RivalList";
import { UnblockButton } from "./Unblock";

export function RivalsPage() {
  return owner.value ? <Everybody player={owner.value} /> : <DeadEnd message={t("figures.none")} />;
}

function Everybody({ player }: { player: Identity }) {
  const [pages, setPages] = useState(1);
  const { value, error } = useLoad((signal) => read(player, pages, signal), [player, pages, blocked.value]);
  if (error) throw error;
  return (
    <>
      <TopBar title={t("rivals.andFigures")} />
      {value && (
        <Page narrow>
          <Card title={t("figures.title")}>
            <FigureTables figures={value.figures} />
          </Card>
          {value.people.length > 0 && (
            <Card title={t("rivals.title")}>
              <RivalList people={value.people} />
              {value.hasMore && (
                <Button kind="quiet small" onPress={() => setPages(pages + 1)}>
                  {t("mine.more")}
                </Button>
              )}
            </Card>
          )}
          {value.blocked.length > 0 && (
            <Card title={t("block.list")}>
              <ul class="card-list rival-list">
                {value.blocked.map((person) => (
                  <li key={person.id} data-meaning={person.id}>
                    <PersonPlate person={person} />
                    <UnblockButton person={person} />
                  </li>
                ))}
              </ul>
            </Card>
          )}
        </Page>
      )}
    </>
  );
}

async function read(as: Identity, pages: number, signal: AbortSignal) {
  const [{ figures }, { people, hasMore }] = await Promise.all([
    api.get("/me/figures", { as, signal }),
    acquaintances(as, signal, pages),
  ]);
  const all = numbered([...people, ...blocked.peek()]);
  // Until the last page, a fellow member may yet turn out to be a rival.
  const shown = all.slice(0, people.length).filter((_, index) => people[index].played || !hasMore);
  return { figures, hasMore, people: shown, blocked: all.slice(people.length) };
}
