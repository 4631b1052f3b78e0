"""Requests that wait for news."""
