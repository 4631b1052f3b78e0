"""What the trial's players do. To add a kind of traffic, write a module beside this and list it here.

A kind is a function of (traffic, people, rng) that plays one episode with two StubbornPlayers. It first
appends the episode to `traffic.episodes`. An episode has a `name`, the list of writes that were
`acknowledged`, the number of `tables` that it made, and `audit(spectator, folder)`, which is run at the end.
"""

from tests.faults.traffic import games, rooms, second_thoughts, talk

KINDS = (
    games.victory,
    games.kraby,
    games.horses,
    games.victory_by_turns,
    second_thoughts.play,
    talk.play,
    rooms.play,
)
