"""Messages, reactions and nudges."""
