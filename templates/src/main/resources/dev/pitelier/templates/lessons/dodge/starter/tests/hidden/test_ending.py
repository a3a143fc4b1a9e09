import pite_test
from dodging import crash


def test_the_end_is_the_end(game: pite_test.Game) -> None:
    """Once the game is over, no more crates come and no more lives are lost."""
    crash(game, 3)
    game.wait(10)
    assert not game.nodes(group="crates"), "Crates still come after the game is over."
    assert game.node("/lives").text == "Lives: 0", "The lives did not stay at 0."
