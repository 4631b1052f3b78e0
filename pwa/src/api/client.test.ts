import "./fake-server";
import { expect, test } from "vitest";
import { api, refusedToken } from "./client";
import { noLink, serve, server } from "./fake-server";

const as = { token: "secret" };

test("a POST is sent again under one key until it is answered", async () => {
  const answers = [
    noLink,
    () => new Response("Bad gateway", { status: 502 }),
    () => Response.json({ code: "unavailable" }, { status: 503 }),
    () => Response.json({ id: "room" }),
  ];
  serve(() => answers[server.requests.length - 1]());
  expect(await api.post("/rooms", { as, body: {} })).toEqual({ id: "room" });
  const keys = server.requests.map(({ headers }) => headers.get("Idempotency-Key"));
  expect(keys).toEqual(Array(4).fill(keys[0]));
  expect(keys[0]).toHaveLength(32);
});

test("a refusal is thrown, and a token that was turned down is made known", async () => {
  serve(() => Response.json({ code: "bad_token", detail: "No." }, { status: 401 }));
  await expect(api.get("/me", { as })).rejects.toMatchObject({
    status: 401,
    code: "bad_token",
    message: "No.",
  });
  expect(refusedToken.value).toBe("secret");
});
