from scripts.lessons.steps import lesson_file, lesson_text
from tableside.games.registry import GAMES

for game_id in GAMES:
    lesson_file(game_id).write_text(lesson_text(game_id), encoding="utf-8")
