import pite_test
from dodging import crash, next_crate


def test_crates_come(game: pite_test.Game) -> None:
    """Crates keep coming, a few at a time."""
    game.wait(2)
    count = len(game.nodes(group="crates"))
    assert 2 <= count <= 20, f"After two seconds there should be a few crates. There are {count}."


def test_crates_fall(game: pite_test.Game) -> None:
    """A crate falls, and is taken away below the screen."""
    crate = next_crate(game)
    start = crate.position.y
    game.wait(0.5)
    assert crate.position.y > start + 20, "The crate did not fall."
    crate.position = (-600, 500)
    game.wait(0.5)
    assert not crate.exists, "The crate is below the screen, but still in the game."


def test_a_hit(game: pite_test.Game) -> None:
    """A crate that hits the ship takes one life."""
    crash(game, 1)
    shown = game.node("/lives").text
    assert shown == "Lives: 2", f'After one hit it should say "Lives: 2". It says "{shown}".'


def test_game_over(game: pite_test.Game) -> None:
    """The third hit ends the game."""
    crash(game, 2)
    assert game.node("/message").text == "", "The game ended with a life left."
    crash(game, 1)
    assert game.node("/message").text != "", "There are no lives left, but no message."


def test_restart(game: pite_test.Game) -> None:
    """R starts a new game."""
    crash(game, 3)
    assert game.node("/message").text != "", "The game must end before it can start again."
    game.tap("R")
    game.wait(0.2)
    assert game.node("/lives").text == "Lives: 3", "I pressed R, but did not get three lives back."
