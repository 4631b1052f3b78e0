"""Telling players of news by webhook or Web Push."""
