// For somebody who types the name of one who is in already: is that them, and will an owner of the server say so?

import { useState } from "preact/hooks";
import { ApiError, api } from "../../api/client";
import type { MadeSignInRequest, Namesake, SignInRequest } from "../../api/schema";
import { sleep, until } from "../../api/wait";
import { signInWithToken } from "../../state/me";
import { Button, LinkButton } from "../../ui/controls";
import { BigCode, Note } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { currentPath } from "../../ui/navigation";
import { Avatar } from "../../ui/people";
import { openSheet, sheets } from "../../ui/sheet";
import { t } from "../../ui/words";
import { switchPlayer, warnOfLoss } from "./switching";

const ASK_EVERY_MS = 1500;

/** Resolves with whether to go on as somebody new. Only those who are away count, unless `evenIfHere`. */
export async function isSomebodyNew(place: string, name: string, evenIfHere = false): Promise<boolean> {
  const { namesakes } = await api.get("/namesakes", { params: { query: { place, name } } });
  const likely = namesakes.filter(({ here }) => evenIfHere || !here);
  if (likely.length === 0 && !evenIfHere) return true;

  let isNew = false;
  const question = openSheet(t("lost.question", { name }), (close) => (
    <>
      <p>{t(likely.length > 0 ? "lost.why" : "lost.isGuest", { name })}</p>
      {likely.map((namesake, index) => (
        <Button
          key={namesake.key}
          kind="primary"
          onPress={() => warnOfLoss(() => askOwners(place, namesake)).then(close)}
        >
          {likely.length > 1 && <Avatar people={likely} index={index} />}
          {t("lost.yes", { name: likely.length > 1 ? `${namesake.name} ${index + 1}` : namesake.name })}
        </Button>
      ))}
      <Button
        onPress={() => {
          isNew = true;
          close();
        }}
      >
        {t("lost.no")}
      </Button>
    </>
  ));
  await until(() => !sheets.value.includes(question));
  return isNew;
}

async function askOwners(place: string, { key, name }: Namesake): Promise<void> {
  const made = await api.post("/sign-in-requests", { body: { place, key } });
  openSheet(t("lost.waiting"), () => <Waiting made={made} name={name} />);
}

function Waiting({ made, name }: { made: MadeSignInRequest; name: string }) {
  const [{ status, owner_here }, setRequest] = useState<SignInRequest>(made);
  const { error } = useLoad((signal) => awaitAnswer(made, setRequest, signal), []);
  const isOver = status === "refused" || error !== undefined;
  return (
    <>
      {isOver ? (
        <p role="alert">{t("lost.refused")}</p>
      ) : (
        <>
          <p>{t("lost.tellOwner", { name })}</p>
          <BigCode code={made.number} />
        </>
      )}
      {(isOver || !owner_here) && <Note>{t("lost.noOwner")}</Note>}
      <LinkButton href="/settings" kind="small">
        {t("lost.haveCode")}
      </LinkButton>
    </>
  );
}

/** The request is withdrawn if `signal` aborts while it waits. */
async function awaitAnswer(made: MadeSignInRequest, show: (now: SignInRequest) => void, signal: AbortSignal) {
  const params = { path: { request_id: made.id } };
  let request: SignInRequest = made;
  try {
    while (request.status === "waiting") {
      await sleep(ASK_EVERY_MS);
      request = await api.get("/sign-in-requests/{request_id}", { params, signal, poll: true });
      show(request);
    }
  } catch (error) {
    if (error instanceof ApiError) throw error;
    return api.delete("/sign-in-requests/{request_id}", { params });
  }
  if (request.status === "approved") await switchPlayer(() => signInWithToken(made.token), currentPath());
}
