"""Each function whose name starts with test_ plays the game by itself. Run them with: pitelier test"""

import pite_test


def test_running_right_finds_the_first_gem() -> None:
    game = pite_test.start()
    game.hold("ArrowRight", 1.0)
    assert game.node("Hud/Score").text == "Gems: 1 / 8"


def test_the_fox_jumps_and_lands() -> None:
    game = pite_test.start()
    fox = game.node("Player")
    game.wait(0.2)
    ground = fox.position.y

    game.tap("Space")
    game.wait(0.4)
    assert fox.position.y < ground - 60

    game.wait(0.6)
    assert fox.is_on_floor


def test_a_slime_sends_the_fox_back() -> None:
    game = pite_test.start()
    fox = game.node("Player")
    fox.position = game.node("Slimes/Slime").position
    game.wait(0.1)
    assert fox.position.x == 56


def test_the_last_gem_wins_and_r_starts_again() -> None:
    game = pite_test.start()
    for gem in game.nodes(group="gems"):
        game.node("Player").position = gem.position
        game.step(2)
    assert "You found them all!" in game.node("Hud/Message").text

    game.tap("R")
    game.step(2)
    assert game.node("Hud/Score").text == "Gems: 0 / 8"
