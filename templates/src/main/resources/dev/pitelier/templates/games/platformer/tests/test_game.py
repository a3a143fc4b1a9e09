"""Each function whose name starts with test_ plays the game by itself. Run them with: pitelier test"""

import pite_test

MEADOW = "res://scenes/meadow.ptscn"
NIGHT = "res://scenes/night.ptscn"


def run_to_the_flag(game: pite_test.Game) -> None:
    """Holds the right arrow, and jumps at every wall, gap, spike and slime."""
    scene = game.scene
    fox = game.node("Player")
    tiles = game.node("Map")
    enemies = game.nodes(group="enemies")
    game.press("ArrowRight")
    while fox.in_control:
        here = fox.position
        column, row = tiles.world_to_map(here.x + 10, here.y)
        gap = all(tiles.get_cell(column, below) is None for below in range(row + 1, 15))
        spikes = tiles.get_cell(column, row, "Spikes") is not None
        enemy = any(e.exists and 0 < e.position.x - here.x < 34 and abs(e.position.y - here.y) < 10 for e in enemies)
        if fox.is_on_floor and (fox.is_on_wall or gap or spikes or enemy):
            game.hold("Space", 0.35)
        game.step()
    game.release("ArrowRight")
    assert fox.health > 0, f"the fox fainted at {fox.position}"
    game.wait_until(lambda: game.scene != scene)


def test_the_game_can_be_won_and_the_best_time_is_kept() -> None:
    game = pite_test.start()
    game.click(game.node("Screen/Panel/Menu/Play"))
    game.wait_until(lambda: game.scene == MEADOW)
    run_to_the_flag(game)
    assert game.scene == NIGHT
    run_to_the_flag(game)
    assert "A new best time!" in game.node("Screen/Panel/Menu/Result").text

    game.tap("Enter")
    game.step(2)
    assert game.node("Screen/Panel/Menu/Best").text.startswith("Best time: ")


def test_pausing_stops_the_fox_and_the_clock() -> None:
    game = pite_test.start(MEADOW)
    game.wait(0.5)
    game.tap("Escape")
    before = (game.node("Player").position.x, game.node("Hud/Time").text)

    game.hold("ArrowRight", 1.0)

    assert game.node("Hud/Pause").visible
    assert (game.node("Player").position.x, game.node("Hud/Time").text) == before


def test_a_slime_hurts_from_the_side_and_pops_from_above() -> None:
    game = pite_test.start(MEADOW)
    fox = game.node("Player")
    first, second = game.nodes(group="enemies")[:2]

    fox.position = (second.position.x + 4, second.position.y - 20)
    game.wait(0.3)
    assert not second.exists
    assert fox.health == 3

    fox.position = first.position
    game.step(2)
    assert fox.health == 2
