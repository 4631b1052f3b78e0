"""Tables on the feeds."""
