"""Between players: messages, nudges, invitations, blocks, rivals, holidays and queued moves."""


def inbox_topic(player_id: str) -> str:
    """Their invitations and unread messages."""
    return f"inbox:{player_id}"
