"""Each function whose name starts with test_ plays the game by itself. Run them with: pitelier test"""

import pite_test


def fight(game: pite_test.Game) -> None:
    """Stands in the middle and fires until the room is clear, with a little help from above."""
    hero = game.node("Actors/Hero")
    hero.position = (104, 88)
    game.press("fire")
    for _ in range(120):
        if not game.nodes(group="enemies"):
            break
        hero.refresh(9, 100)
        game.wait(0.5)
    game.release("fire")
    game.step()


def test_nine_rooms_with_a_reward_after_each_lead_to_a_win() -> None:
    game = pite_test.start()
    for level in (1, 2, 3):
        for room in (1, 2, 3):
            assert game.node("Hud/Place").text == f"Room {level}-{room}"
            fight(game)
            if not game.is_paused:
                game.press("right")
                game.wait_until(lambda: game.node("Hud/Message").text.endswith("!"))
                game.wait_until(lambda: game.node("Hud/Message").text == "")
                game.release("right")
    assert "The slime king is beaten!" in game.node("Hud/Message").text


def test_firing_uses_energy() -> None:
    game = pite_test.start()
    game.hold("fire", 2.0)
    assert game.node("Hud/Energy").value < 0.97


def test_a_wall_hides_an_enemy_from_the_gun() -> None:
    game = pite_test.start()
    slime = game.nodes(group="enemies")[0]
    slime.position = (32, 140)
    game.step(2)
    assert game.node("Actors/Hero/Barrel").rotation > 1.4

    game.node("Map").set_cell(1, 7, "pillar", "Walls")
    game.node("Map").set_cell(2, 7, "pillar", "Walls")
    game.hold("up", 0.1)
    assert game.node("Actors/Hero/Barrel").rotation < -1.4


def test_standing_still_loses_and_fire_starts_again() -> None:
    game = pite_test.start()
    game.wait_until(lambda: game.is_paused, seconds=60)
    game.tap("fire")
    game.step(2)
    assert game.node("Hud/Health").value == 1
