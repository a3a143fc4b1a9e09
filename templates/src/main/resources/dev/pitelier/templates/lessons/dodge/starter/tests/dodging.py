import pite_test


def next_crate(game: pite_test.Game) -> pite_test.Node:
    for _ in range(180):
        if crates := game.nodes(group="crates"):
            return crates[0]
        game.step()
    raise AssertionError("I waited three seconds, and no crate came.")


def crash(game: pite_test.Game, times: int) -> None:
    for _ in range(times):
        next_crate(game).position = game.node("/ship").position
        game.wait(0.2)
