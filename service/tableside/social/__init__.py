"""Between players: messages, nudges, invitations, rivals and holidays."""


def inbox_topic(player_id: str) -> str:
    """Their invitations and unread messages."""
    return f"inbox:{player_id}"
