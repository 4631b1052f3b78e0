"""Runs a route in one transaction, which takes effect once for each `Idempotency-Key`."""

import json
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple

from flask import Response

from tableside.core import Json, Refusal
from tableside.core.clock import DAY
from tableside.core.codes import hashed
from tableside.identity.rows import people
from tableside.store import Conflict, Session
from tableside.store.rates import Rate
from tableside.store.transaction import Actor, transaction
from tableside.web import receipts
from tableside.web.call import Call, answer, no_content
from tableside.web.operation import View
from tableside.web.receipts import Receipt

KEPT_FOR = 2 * DAY
_canonical = json.JSONEncoder(sort_keys=True).encode


class Outcome(NamedTuple):
    status: int
    made: Json
    """Enough to find what was made again. It is stored, so it holds no name or token."""


DONE = Outcome(204, {})
Act = Callable[..., Outcome]
"""Takes the call, the transaction and the path's parameters."""


def key_is_used() -> Refusal:
    return Refusal("idempotency_mismatch", "This Idempotency-Key was already used for another request.")


@dataclass(frozen=True, slots=True)
class writes:  # noqa: N801
    """Decorates a route that changes something."""

    shows: Callable[[Call, Json], Json] = field(default=lambda _, made: made)
    """Turns `made` into the answer, after the commit. A repeat gets the thing as it then stands."""
    checks: Callable[[Call], None] | None = None
    """What is too slow to do while the store is locked."""
    then: Callable[[Call], None] | None = None
    """What has to wait for the commit."""
    guesses: Rate | None = None
    per_device: bool = False
    """For answers that derive from the token."""
    for_guests: bool = True
    lock: Callable[[Session, str], None] | None = people.lock
    """How the player is locked. A move needs no lock: a deleted player leaves under the table's."""

    def __call__(self, act: Act) -> View:
        @wraps(act)
        def view(call: Call, **path: Any) -> Response:
            if call.player.owner_id and not self.for_guests:
                raise Refusal("not_for_guests", "A guest cannot do that. Send the phone's own token.")
            if self.checks:
                self.checks(call)
            limits = call.runtime.limits
            with limits.guessing(self.guesses, call.address, call.now) if self.guesses else nullcontext():
                status, made = self._once(act, call, path)
            if self.then:
                self.then(call)
            return no_content() if status == DONE.status else answer(self.shows(call, made), status)

        return view

    def _once(self, act: Act, call: Call, path: Json) -> Outcome:
        """A repeat is found out by failing, on the receipt's key or on its own first effect.

        That way a first request never pays for a look-up.
        """
        key = call.idempotency_key if call.request.method == "POST" else None
        actor = Actor(call.player.id)
        try:
            with transaction(call.database, call.now, actor, limited=call.runtime.limits.enabled) as tx:
                if self.lock:
                    self.lock(tx.session, call.player.id)
                # The player may have been deleted or signed out while the body was on its way.
                call.recognise(tx.session)
                outcome = act(call, tx, **path)
                if key:
                    receipt = Receipt(self._fingerprint(call), *outcome)
                    receipts.keep(tx.session, call.player.id, hashed(key), receipt, call.now + KEPT_FOR)
        except (Refusal, Conflict) as error:
            is_signed_out = isinstance(error, Refusal) and error.code == "bad_token"
            if key and not is_signed_out and (first := self._first_outcome(call, key)):
                return first
            raise
        call.seen = tx.seen
        return outcome

    def _first_outcome(self, call: Call, key: str) -> Outcome | None:
        with call.database.read() as session:
            first = receipts.find(session, call.player.id, hashed(key))
        if first and first.fingerprint != self._fingerprint(call):
            raise key_is_used() from None
        return Outcome(first.status, first.made) if first else None

    def _fingerprint(self, call: Call) -> str:
        asked = [call.request.path, call.sent, call.token if self.per_device else None]
        return hashed(_canonical(asked))
