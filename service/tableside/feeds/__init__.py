"""Requests that wait for news: long polls, feeds, and who has what open."""
