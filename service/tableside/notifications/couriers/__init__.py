"""Sends notices to webhooks and push services."""
