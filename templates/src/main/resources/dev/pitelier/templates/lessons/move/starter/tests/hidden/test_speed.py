import pite_test


def flown(fps: int) -> float:
    game = pite_test.start(fps=fps)
    game.hold("ArrowRight", 0.5)
    return game.node("/ship").position.x


def test_same_speed_everywhere() -> None:
    """The ship flies as fast on a slow computer as on a quick one."""
    slow, quick = flown(30), flown(120)
    assert slow > 50 and abs(slow - quick) < slow / 5, "The distance does not follow delta."
