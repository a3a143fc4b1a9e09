import pite_test


def test_right(game: pite_test.Game) -> None:
    """The right arrow moves the ship right."""
    game.hold("ArrowRight", 0.5)
    assert game.node("/ship").position.x > 50, "I held the right arrow, but the ship did not go right."


def test_left(game: pite_test.Game) -> None:
    """The left arrow moves the ship left."""
    game.hold("ArrowLeft", 0.5)
    assert game.node("/ship").position.x < -50, "I held the left arrow, but the ship did not go left."


def test_up_and_down(game: pite_test.Game) -> None:
    """The up and down arrows move it up and down."""
    ship = game.node("/ship")
    game.hold("ArrowUp", 0.5)
    top = ship.position.y
    assert top < -50, "I held the up arrow, but the ship did not go up. Up makes y smaller."
    game.hold("ArrowDown", 0.5)
    assert ship.position.y > top + 50, "I held the down arrow, but the ship did not go down."


def test_edges(game: pite_test.Game) -> None:
    """The ship stops at the sides of the screen."""
    ship = game.node("/ship")
    game.hold("ArrowRight", 4)
    assert 500 < ship.position.x <= 640, f"After four seconds, x should be near 600. It is {ship.position.x:.0f}."
    game.hold("ArrowLeft", 6)
    assert -640 <= ship.position.x < -500, f"At the left side, x should be near -600. It is {ship.position.x:.0f}."
