package dev.pitelier.engine.physics;

import static dev.pitelier.engine.physics.Scenery.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.testing.TestGame;
import org.junit.jupiter.api.Test;

class QueryTest {
    private static TestGame ask(String statements) {
        TestGame game = TestGame.ready("Node2D", statements);
        box(game, "wall", "StaticBody2D", 1000, 0, 20, 100).set("collision_layer", 2);
        box(game, "mist", "Area2D", 100, 0, 20, 20);
        game.add("ball", "StaticBody2D")
                .at(0, 100)
                .add("round", "CollisionShape2D")
                .set("shape", "circle");
        return game;
    }

    @Test
    void aRayGivesPitesDictionaryForTheNearestShape() {
        TestGame game = ask("print(pite.raycast((0, 0), (2000, 0)))").apiLevel(ApiLevel.PITE);

        assertThat(game.step(1).console())
                .containsExactly(
                        "{'point': (90.0, 0.0), 'normal': (-1.0, 0.0), 'distance': 90.0, 'collider': 'mist_shape', 'body': 'mist'}");
    }

    @Test
    void aRayCanSkipLayersAreasAndOneBody() {
        TestGame game = ask("""
                print(pite.raycast((0, 0), (2000, 0), 2)["body"])
                print(pite.raycast((0, 0), (2000, 0), areas=False)["node"].name)
                print(pite.raycast((100, 0), (2000, 0))["distance"])
                print(pite.raycast((100, 0), (2000, 0), exclude=self.get_node("/mist"))["body"])
                print(pite.raycast((0, 0), (89, 0)), pite.raycast((0, 0), (0, 0)))
                print(round(pite.raycast((0, 0), (0, 1e6))["distance"], 6))
                """);

        assertThat(game.step(1).console()).containsExactly("wall", "Wall", "0.0", "wall", "None None", "84.0");
    }

    @Test
    void pointAndShapeQueriesSeeAMoveAtOnce() {
        TestGame game = ask("""
                names = lambda nodes: print([node.name for node in nodes])
                names(pite.query_point((12, 112)))
                names(pite.query_point((10, 110)))
                names(pite.query_circle((0, 0), 95))
                names(pite.query_box((500, 0), (4, 2000), 1.5707963))
                self.get_node("/wall").position = (100, 0)
                names(self.get_node("/mist").get_overlapping_bodies())
                names(pite.query_point((100, 0), mask=2))
                """);

        assertThat(game.step(1).console())
                .containsExactly("[]", "['Ball']", "['Mist', 'Ball']", "['Wall', 'Mist']", "[]", "['Wall']");
    }

    @Test
    void aRayThatIsNotANumberIsAnErrorAtItsLine() {
        TestGame game = ask("pite.raycast((0, 0), (float('nan'), 0))");

        assertThat(game.step(1).messages()).singleElement().asString().contains("NaN");
    }
}
