"""Each function whose name starts with test_ plays the game by itself. Run them with: pitelier test"""

import pite_test


def bird_places(game: pite_test.Game) -> list[tuple[float, float]]:
    birds = [node for node in game.nodes(type="Sprite2D") if node.texture.endswith("bird.png")]
    return [(bird.position.x, bird.position.y) for bird in birds]


def test_every_bird_flies_and_stays_in_view(game: pite_test.Game) -> None:
    before = bird_places(game)
    game.wait(2)
    after = bird_places(game)
    assert len(after) == 300
    assert all(old != new for old, new in zip(before, after, strict=True))
    assert all(abs(x) < 660 and abs(y) < 380 for x, y in after)


def test_birds_keep_clear_of_the_hawk(game: pite_test.Game) -> None:
    game.hold("ArrowRight", 0.75)
    game.wait(1.25)
    hawk = game.node("/hawk").position
    assert hawk.x == pite_test.approx(240, abs=10)
    assert min((x - hawk.x) ** 2 + (y - hawk.y) ** 2 for x, y in bird_places(game)) > 70**2
