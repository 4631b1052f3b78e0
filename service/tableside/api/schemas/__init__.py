"""Marshmallow schemas. Requests are loaded through them; tests hold the answers to theirs."""
