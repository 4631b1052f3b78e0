from tests.support import expect


def begin(host, guest, game="kraby", **options):
    return host.start(host.host(game, guests=[guest], **{"pace": "async", **options}))


def take_turn(player, table):
    """Plays first moves until somebody else is to act."""
    table = player.look(table)
    assert table["legal_moves"]
    while table["legal_moves"]:
        table = expect(player.move(table, table["legal_moves"][0]))
    return table


def play_out(local, players, table):
    """Plays a game of Kraby to its end, and sends all that it causes."""
    while (table := players[0].look(table))["status"] != "finished":
        if table["to_act"]:
            take_turn(players[table["to_act"][0]], table)
        local.advance(1)
    return table
