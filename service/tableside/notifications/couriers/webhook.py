"""A notice as the Standard Webhooks specification has it."""

from datetime import UTC, datetime

import msgspec
from standardwebhooks import Webhook

from tableside.core.moments import optional_timestamp, timestamp
from tableside.notifications.couriers.outbound import Request
from tableside.notifications.outbox import WEBHOOK_TYPES, Notice


def request(delivery_id: str, secret: str, notice: Notice) -> Request:
    """Every attempt has the same id and body, but a time and signature of its own."""
    data = {
        "table_id": notice.table_id,
        "game": notice.game,
        "version": notice.version,
        "seat": notice.seat,
        "deadline": optional_timestamp(notice.deadline),
        **({"invitation_id": notice.occasion} if notice.news == "invitation" else {}),
    }
    body = msgspec.json.encode(
        {"type": WEBHOOK_TYPES[notice.news], "timestamp": timestamp(notice.at), "data": data}
    )
    sent_at = datetime.now(UTC)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": delivery_id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": Webhook(secret).sign(delivery_id, sent_at, body.decode()),
    }
    return Request(headers, body)
