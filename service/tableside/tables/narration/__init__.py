"""A table in words and in a picture, for those who show it without knowing its rules."""
