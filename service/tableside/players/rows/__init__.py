"""The rows of codes and blocks."""
