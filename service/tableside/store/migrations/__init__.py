"""What brings an earlier release's data up to this one. Each step runs once."""
