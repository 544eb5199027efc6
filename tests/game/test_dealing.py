from sim import Simulator


def test_a_deal_shows_every_pile_however_slow_the_passes_are():
    tables = []
    for loop_ms in (5, 400):
        with Simulator(south="human", seed=1, loop_ms=loop_ms) as game:
            game.run_until(30_000_000 if loop_ms > 5 else 2_000_000)
            tables.append(game.screen().crop((0, 168, 320, 240)).tobytes())
    assert tables[0] == tables[1]
