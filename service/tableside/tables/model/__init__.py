"""A table, its events and its referee. All of it is pure: no store, no clock, no names."""
