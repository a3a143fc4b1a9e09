import pite_test


def test_the_end_is_the_end(game: pite_test.Game) -> None:
    """Once the game is over, no more crates come and no more lives are lost."""
    for _ in range(3):
        game.wait(1)
        crates = game.nodes(group="crates")
        assert crates, "No crate came."
        crates[0].position = game.node("/ship").position
    game.wait(10)
    assert not game.nodes(group="crates"), "Crates still come after the game is over."
    assert game.node("/lives").text == "Lives: 0", "The lives did not stay at 0."
