"""Makes a request with an `Idempotency-Key` take effect once."""

import json
from collections.abc import Callable

from tableside.api.call import Call
from tableside.core import Json, Refusal
from tableside.core.clock import DAY
from tableside.core.codes import hashed
from tableside.store import Conflict, Session, receipts
from tableside.store.receipts import Receipt

KEPT_FOR = 2 * DAY

Outcome = tuple[int, Json]
"""The status, and enough to find what was made again. It is stored, so it holds no name or token."""


def once(call: Call, act: Callable[[Session], Outcome], *, per_device: bool = False) -> Outcome:
    """Runs `act` in a transaction that also keeps its receipt.

    A repeat is found out by failing, either on the receipt's key or on its own first effect, so a
    first request never pays for a look-up. `per_device` is for answers that derive from the token.
    """
    key = call.idempotency_key if call.request.method == "POST" else None
    if key is None:
        with call.database.write() as session:
            return act(session)

    key_hash = hashed(key)
    asked = [call.request.path, call.sent, call.token if per_device else None]
    fingerprint = hashed(json.dumps(asked, sort_keys=True))
    try:
        with call.database.write() as session:
            outcome = act(session)
            receipt = Receipt(fingerprint, *outcome)
            receipts.keep(session, call.player.id, key_hash, receipt, expires_at=call.now + KEPT_FOR)
    except (Refusal, Conflict):
        with call.database.read() as session:
            first = receipts.find(session, call.player.id, key_hash)
        if first is None:
            raise
        if first.fingerprint != fingerprint:
            detail = "This Idempotency-Key was already used for another request."
            raise Refusal("idempotency_mismatch", detail) from None
        return first.status, first.made
    return outcome
