import pite_test


def test_only_a_near_star_is_taken(game: pite_test.Game) -> None:
    """A star is taken from close by, wherever it is, and not from far away."""
    star, ship = game.nodes(group="stars")[0], game.node("/ship")
    star.position = (-50, 150)
    ship.position = (-50, 0)
    game.wait(0.2)
    assert star.exists, "A star 150 pixels away was taken."
    ship.position = (-40, 130)
    game.wait(0.2)
    assert not star.exists, "A star that had been moved was not taken."
