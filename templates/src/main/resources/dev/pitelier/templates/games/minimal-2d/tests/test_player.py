"""Each function whose name starts with test_ plays the game by itself. Run them with: pitelier test"""

import pite_test


def test_the_right_arrow_moves_the_player_right() -> None:
    game = pite_test.start()
    player = game.node("Player")
    start = player.position.x
    game.hold("ArrowRight", 0.5)
    assert player.position.x == pite_test.approx(start + 200, abs=10)
