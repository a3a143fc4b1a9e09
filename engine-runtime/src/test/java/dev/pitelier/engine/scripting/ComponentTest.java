package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComponentTest {
    private static final String PARTS = "res://parts/parts.py";

    private final TestGame game = new TestGame().module(PARTS, """
            import pite
            class Health(pite.Component):
                points: int = pite.export(3, min=0)
                def _ready(self): print("ready", self.node.node_path, self.points)
                def _on_enable(self): print("on")
                def _on_disable(self): print("off")
                def _exit_tree(self): print("exit")
            class Mover(pite.Component):
                speed: float = pite.export(60.0)
                def _process(self, delta):
                    super()._process(delta)
                    self.node.position.x += self.speed * delta
            """);

    @Test
    void aComponentHearsOfEverySwitchOnce() {
        game.add("hero", "Node2D").component(PARTS, "Health", Map.of("points", 5));
        game.add("boss", "Node").script("""
                from parts import Health, Mover
                class Boss(pite.Node):
                    def _ready(self):
                        hero = self.get_node("/hero")
                        health = hero.get_component(Health)
                        print(hero.get_component(Mover))
                        health.enabled = False
                        health.enabled = False
                        health.enabled = True
                        hero.active = False
                        hero.active = True
                        hero.remove_component(health)
                        hero.add_component(Health(points=9))
                        hero.queue_free()
                """);

        assertThat(String.join(", ", game.step(1).console()))
                .isEqualTo("ready hero 5, on, None, off, on, off, on, off, exit, ready hero 9, on, off, exit");
    }

    @Test
    void activeSwitchesOffAWholeSubtree() {
        game.add("group", "Node2D").add("car", "Node2D").component(PARTS, "Mover", Map.of("speed", 120));

        game.step(1).node("group").set(Nodes.ACTIVE, false);
        game.step(5).node("group").set(Nodes.ACTIVE, true);

        assertThat(game.step(1).node("car").x(Nodes.POSITION)).isCloseTo(4, within(1e-9));
    }

    @Test
    void twoInstancesOfASceneShareNoListOrVector() {
        game.scene("bag")
                .add("bag", "Node2D")
                .set("items", List.of("map"))
                .set("groups", List.of("bags"))
                .script("""
                class Bag(pite.Node2D):
                    items = pite.export(["rope"])
                    spare = pite.export([[1]])
                    aim = pite.export(pite.Vec2(1, 2))
                    weight = pite.export(1.0)
                    def _ready(self):
                        print(self.items, self.spare, self.aim, self.weight, self.position, self.groups)
                        self.items.append("gem")
                        self.spare[0].append(2)
                        self.aim.x = self.position.x = 9
                        self.add_to_group("full")
                """);
        game.scene("main").instance("bag", "a_", Map.of()).instance("bag", "b_", Map.of("bag.weight", 2));

        assertThat(game.console())
                .containsExactly(
                        "['map'] [[1]] Vec2(1, 2) 1.0 Vec2(0, 0) ['bags']",
                        "['map'] [[1]] Vec2(1, 2) 2.0 Vec2(0, 0) ['bags']");
    }

    @Test
    void aScenesValueOfTheWrongKindIsIgnoredWithAWarning() {
        game.add("hero", "Node2D").component(PARTS, "Health", Map.of("points", "many"));

        assertThat(game.printed()).contains("ready hero 3");
        assertThat(game.messages()).singleElement().asString().contains("value for points is not int");
    }

    @Test
    void aSceneEditAddsComponentsAndChangesFieldsButKeepsState() {
        TestNode car = game.add("car", "Node2D").set("gear", 1).script("""
                class Car(pite.Node2D):
                    gear = pite.export(0)
                    fuel = pite.export(10)
                    def _process(self, delta):
                        self.fuel -= 1
                """);
        game.step(2);

        car.set("gear", 2).component(PARTS, "Health", Map.of());

        assertThat(game.reload().console()).containsExactly("ready car 3", "on");
        assertThat(game.game().variables("car")).isEqualTo(Map.of("gear", "2", "fuel", "8", "Health.points", "3"));
    }
}
