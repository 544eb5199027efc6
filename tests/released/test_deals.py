"""A seed gives the first deal that it gave in release 1.2.0."""

import pytest

from sim import Simulator

DEALS = {
    ("spit", 1): "8h,7s/7h,Qc4s/Ad,Ah6dKd/Th,9hAs2s2c/2d 6hKcTc6cQh9sTsQsQd5dJd - | "
    "8d,Jh/8c,TdKh/9d,Ks5s2h/5c,4d3c8s5h/4h 7cAc7d3d3hJs6s9cJc4c3s -",
    ("spit", 7): "Kh,4s/8h,7d3d/6d,Td8c6h/Qh,4dJhJd4h/5s TcJsAh9dTh9cAc9s9hQd4c - | "
    "Jc,5h/8s,TsKd/6c,7s3h2d/As,7c3c2cAd/8d 3s7h6s5cKc2s5d2hQcKsQs -",
    ("speed", 1): "6h,Kc,Tc,6c,Qh 9sTsQsQd5dJd - 2d2cTh2sKdAdAs6d4s7h9hAhQc7s8h | "
    "7c,Ac,7d,3d,3h Js6s9cJc4c3s - 4h5h5c8s2h9d3c5sKh8c4dKsTdJh8d",
    ("speed", 7): "Tc,Js,Ah,9d,Th 9cAc9s9hQd4c - 5s4hQhJd6h6dJh8c3d8h4dTd7d4sKh | "
    "3s,7h,6s,5c,Kc 2s5d2hQcKsQs - 8dAdAs2c2d6c3c3hKd8s7c7sTs5hJc",
    ("snap", 1): "Ad5h2d6c4c4h2c7hAh3s7d7c6h6d - 0 | As5s4sAc3h3c2s5c2h4d5d6s7s3d - 0",
    ("snap", 7): "7d6s3hAhAd3d5d4d5h6h7c7s2h4h - 0 | 2s3s4c6d3c5c2c2d7hAcAs5s4s6c - 0",
}


@pytest.mark.parametrize(("game", "seed"), DEALS)
def test_a_seed_deals_what_it_did(game, seed):
    with Simulator(game=game, south="human", north="human", seed=seed) as rig:
        rig.advance(100_000)
    assert [deal["position"] for deal in rig.events("deal")] == [DEALS[game, seed]]
