"""The Celery workers: bot turns, timers, scoring and notices."""
