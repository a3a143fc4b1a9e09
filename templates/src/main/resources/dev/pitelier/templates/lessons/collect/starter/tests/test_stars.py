import pite_test


def visit(game: pite_test.Game, star: pite_test.Node) -> None:
    game.node("/ship").position = star.position
    game.wait(0.4)


def test_a_star_goes(game: pite_test.Game) -> None:
    """Touching a star takes that star away."""
    before = len(game.nodes(group="stars"))
    visit(game, game.nodes(group="stars")[0])
    gone = before - len(game.nodes(group="stars"))
    assert gone == 1, f"I put the ship on one star, and {gone} stars went away."


def test_the_score_counts(game: pite_test.Game) -> None:
    """The score goes up by one for each star."""
    for star in game.nodes(group="stars")[:2]:
        visit(game, star)
    shown = game.node("/score").text
    assert shown == "Stars: 2", f'After two stars the score should say "Stars: 2". It says "{shown}".'


def test_winning(game: pite_test.Game) -> None:
    """The last star shows a message, and no star before it does."""
    for star in game.nodes(group="stars"):
        assert game.node("/message").text == "", "The message came while there were still stars."
        visit(game, star)
    assert game.node("/message").text != "", "I collected every star, but there was no message."
