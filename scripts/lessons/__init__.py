"""The app's lessons. `python -m scripts.lessons` plays their positions by the real rules, and writes
what the learner sees to each game's lesson.json, so that the app needs neither rules nor server for them."""
