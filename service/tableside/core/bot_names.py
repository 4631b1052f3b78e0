"""What the built-in bots are called."""

BOT_NAMES = ("Robo", "Pixel", "Gizmo", "Turbo", "Zigzag", "Bip")
"""Their initials differ, and they read alike in every language of the app."""


def bot_name(number: int) -> str:
    """By its seat, or by its number in a room."""
    lap, index = divmod(number, len(BOT_NAMES))
    return f"{BOT_NAMES[index]} {lap + 1}" if lap else BOT_NAMES[index]
