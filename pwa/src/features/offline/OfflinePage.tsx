// Play with no server, at /offline: the download, and then the games.

import { useState } from "preact/hooks";
import { allGames, loadGame } from "../../games/catalogue";
import { download, keptFiles, obstacle, offeredFiles, progress, remove } from "../../state/on-device/engine";
import { wakeReferee } from "../../state/on-device/referee";
import { Button } from "../../ui/controls";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { confirmFirst } from "../../ui/sheet";
import { explain } from "../../ui/toast";
import { language, t } from "../../ui/words";
import { DeviceGames } from "./DeviceGames";
import { openNewGame } from "./NewGame";

export function OfflinePage() {
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const { value: isKept } = useLoad(async () => {
    const isKept = (await keptFiles()) !== null;
    if (isKept) await wakeReferee();
    return isKept;
  }, [changes]);
  const why = obstacle();

  return (
    <>
      <TopBar title={t("offline.title")} />
      <Page narrow>
        <Card>
          <p>{t("offline.about")}</p>
          {why && <Note>{t(`offline.${why}`)}</Note>}
          {!why && isKept === false && <Download onDone={changed} />}
          {isKept && (
            <div class="buttons">
              {allGames().map(({ id, name }) => (
                <Button key={id} kind="primary" onPress={() => openNewGame(id)}>
                  {name}
                </Button>
              ))}
            </div>
          )}
        </Card>
        {!why && <DeviceGames canDelete />}
        {isKept && (
          <Button
            kind="quiet small"
            onPress={() =>
              confirmFirst(t("offline.remove"), t("offline.removeNote"), () => remove().then(changed))
            }
          >
            {t("offline.remove")}
          </Button>
        )}
      </Page>
    </>
  );
}

function Download({ onDone }: { onDone: () => void }) {
  const { value: files, error } = useLoad(offeredFiles, []);
  const megabytes = (files ?? []).reduce((sum, { sent }) => sum + sent, 0) / 1e6;
  const size = new Intl.NumberFormat(language.value, {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });
  if (error) return <Note>{error instanceof TypeError ? t("error.download_failed") : explain(error)}</Note>;
  return (
    <>
      {files && <p class="muted">{t("offline.size", { size: size.format(megabytes) })}</p>}
      {progress.value !== null && <progress aria-label={t("offline.download")} value={progress.value} />}
      <Button kind="primary" icon="download" onPress={() => downloadAll().then(onDone)}>
        {t("offline.download")}
      </Button>
    </>
  );
}

/** Opening an installed game keeps its words, which are not in the app's release. */
async function downloadAll() {
  await Promise.all([download(), ...allGames().map(({ id }) => loadGame(id))]);
}
