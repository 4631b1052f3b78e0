"""How a request is turned down."""

from typing import Any


class Refusal(Exception):
    """A stable code, and the reason in a player's words."""

    def __init__(self, code: str, detail: str, **params: Any) -> None:
        # Both go to Exception, which is what lets a refusal be pickled to another process.
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.params = params

    def __str__(self) -> str:
        return self.detail


def invalid(field: str, message: str) -> Refusal:
    return Refusal("invalid_request", f"{field}: {message}", errors={field: [message]})
