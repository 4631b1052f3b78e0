"""A notice as the Standard Webhooks specification has it."""

from datetime import UTC, datetime

import msgspec
from standardwebhooks import Webhook

from tableside.core.moments import optional_timestamp, timestamp
from tableside.notifications.couriers.outbound import Request
from tableside.notifications.outbox import GROUP_TYPES, WEBHOOK_TYPES, Notice
from tableside.notifications.rows.endpoints import Endpoint


def request(delivery_id: str, endpoint: Endpoint, notice: Notice) -> Request:
    """Every attempt has the same id and body, but a time and signature of its own."""
    data = {
        "table_id": notice.table_id,
        "game": notice.game,
        "version": notice.version,
        "seat": notice.seat,
        "deadline": optional_timestamp(notice.deadline),
        **({"invitation_id": notice.occasion} if notice.news == "invitation" else {}),
        **({"room_id": endpoint.group_id} if endpoint.group_id else {}),
    }
    types = GROUP_TYPES if endpoint.group_id else WEBHOOK_TYPES
    body = msgspec.json.encode({"type": types[notice.news], "timestamp": timestamp(notice.at), "data": data})
    sent_at = datetime.now(UTC)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": delivery_id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": Webhook(endpoint.secret).sign(delivery_id, sent_at, body.decode()),
    }
    return Request(headers, body)
