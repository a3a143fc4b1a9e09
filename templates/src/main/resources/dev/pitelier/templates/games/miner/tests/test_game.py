"""Each function whose name starts with test_ plays the game by itself. Run them with: pitelier test"""

import pite_test

GROUND = 1


def land(game: pite_test.Game) -> pite_test.Node:
    player = game.node("/player")
    game.wait_until(lambda: player.is_on_floor)
    return player


def dig_down(game: pite_test.Game) -> None:
    game.press("down")
    game.hold("dig", 0.4)
    game.release("down")
    game.wait(0.5)


def test_digging_opens_the_ground_and_gives_bricks(game: pite_test.Game) -> None:
    player = land(game)
    assert game.node("/cave").get_cell(0, 0, GROUND) == "grass"
    dig_down(game)
    assert game.node("/cave").get_cell(0, 0, GROUND) is None
    assert player.cell == (0, 0)
    assert game.node("/brick_count").text == "11"


def test_changes_are_still_there_after_a_long_journey(game: pite_test.Game) -> None:
    player, cave = land(game), game.node("/cave")
    game.tap("3")
    game.tap("build")
    player.go_to((16_000_008, -400))
    game.wait_until(lambda: cave.is_loaded(1_000_000, 0) and not cave.is_loaded(1, -1))
    game.tap("camp")
    game.wait_until(lambda: cave.is_loaded(1, -1))
    assert cave.get_cell(1, -1, GROUND) == "brick"


def test_a_torch_lights_the_dark_and_scares_a_bat(game: pite_test.Game) -> None:
    player, cave = land(game), game.node("/cave")
    for col in range(-14, 15):
        for row in range(22, 39):
            cave.erase_cell(col, row, GROUND)
            cave.set_light(col, row, None)
    cave.set_cell(0, 31, "brick", GROUND)
    player.go_to((8, 30 * 16 + 8))
    game.wait_until(lambda: game.nodes(group="bats"), 60)
    bat = game.nodes(group="bats")[0]
    assert cave.get_light(1, 30) < 0.1
    game.tap("build")
    assert cave.get_light(1, 30) == 0xDC / 255  # The strongest channel of a torch.
    game.wait_until(lambda: not bat.exists, 20)
    assert player.health == 3


def test_the_ladder_leads_down_to_the_old_mine(game: pite_test.Game) -> None:
    player = land(game)
    game.hold("right", 0.45)
    game.hold("down", 2)
    assert player.cell == (3, 5)


def test_treasure_earns_a_better_pickaxe() -> None:
    game = pite_test.start(saves={"kit": {"treasure": 19}})
    land(game)
    game.node("/cave").build(1, -1, "copper")
    game.hold("dig", 1)
    game.wait(1)
    assert "copper pickaxe" in game.node("/message").text
    assert game.saved("kit")["treasure"] == 21
