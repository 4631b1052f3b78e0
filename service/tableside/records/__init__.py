"""Finished games as files: exporting, reading and verifying them."""
