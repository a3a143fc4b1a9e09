package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.tree.Nodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeObjectTest {
    @Test
    void aNodesVectorIsLiveAndACopyIsNot() {
        TestGame game = TestGame.ready("Node2D", """
                live, copy = self.position, self.position.copy()
                self.position.x += 3
                self.position += (0, 0.5)
                print(live, copy, live is self.position)
                live[1] = 9
                self.get_node("..").position.x = 100
                self.global_position.y += 1
                print(self.global_position)
                """);

        assertThat(game.console()).containsExactly("Vec2(3, 0.5) Vec2(0, 0) True", "Vec2(103, 10)");
        assertThat(game.node("node").y(Nodes.POSITION)).isEqualTo(10);
    }

    @Test
    void coloursReadAsChannelsAndTakeHexOrTuples() {
        assertThat(TestGame.ready("Sprite2D", """
                self.modulate = "#ff8800"
                print(self.modulate)
                self.modulate = (300, -1, 127.6, 0)
                print(self.modulate)
                """).console()).containsExactly("(255, 136, 0, 255)", "(255, 0, 128, 0)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            self.text = 5                | TypeError: text must be text, not int. Use str(value).
            self.z_index = 1.5           | TypeError: z_index must be a whole number, not float. Use int(value).
            self.position = (1, 2, 3)    | TypeError: position must be a Vec2 or two numbers, not this tuple of 3.
            self.rotation = None         | TypeError: rotation must be a number, not None.
            self.color = "redd"          | not the text "redd".
            self.process_mode = "never"  | ValueError: process_mode must be one of "inherit"
            self.node_path = "x"         | AttributeError: node_path is read-only
            self.get_node("/rooot")      | No node has the id "rooot". Did you mean "root"?
            self.get_node()              | TypeError: get_node() needs the argument "path". Call it as get_node(path).
            self.get_node(7)             | TypeError: get_node(): path must be text, not int.
            pite.play("a", volum=1)      | TypeError: play() has no argument "volum".
            pite.Label(txt="a")          | TypeError: Label has no property "txt". Did you mean "text"?
            pite.Control()               | TypeError: Control only shares properties.
            self.positon.x = 1           | Did you mean: 'position'?
            pite.spawn("res://no.ptscn") | ValueError: There is no scene res://no.ptscn.
            self.add_child(pite.root())  | already has a parent
            pite.child("A").text         | only work as class attributes
            pite.Timer.start(self)       | Label "node" is no Timer
            self.position.x = 1e308 * 10 | position cannot be infinite, so it keeps its value
            self.rotation = float("nan") | rotation cannot be NaN, so it keeps its value
            """)
    void misuseGivesOneMessageWithTheLineAndTheNode(String statement, String message) {
        assertThat(TestGame.ready("Label", statement).step(2).messages())
                .singleElement()
                .asString()
                .startsWith("res://scripts/node.py:4: ")
                .contains(message)
                .endsWith("(node \"node\")");
    }

    @Test
    void aScaleThatStaysZeroIsMentionedOnce() {
        assertThat(TestGame.ready("Node2D", "self.scale = (0, 1)").step(5).messages())
                .singleElement()
                .asString()
                .contains("scale is zero");
    }

    @Test
    void aNodeFlippedEveryFrameStaysFlipped() {
        TestGame game = new TestGame();
        game.add("hero", "Node2D").script("""
                class Hero(pite.Node2D):
                    def _process(self, delta):
                        self.scale.x = -1
                        print(self.scale, self.rotation, self.global_rotation, self.to_global((1, 1)))
                """);

        assertThat(game.step(3).console()).hasSize(3).containsOnly("Vec2(-1, 1) 0.0 0.0 Vec2(-1, 1)");
    }

    @Test
    void toAnOlderProjectANewerPropertyIsAnOrdinaryAttribute() {
        TestGame game = TestGame.ready("Sprite2D", """
                self.active, self.name, self.visible = False, 7, "yes"
                print(self.active, self.name, self.visible, self.modulate, hasattr(self, "scale"))
                self.scale.x = 2
                """).apiLevel(ApiLevel.PITE);

        assertThat(game.printed()).containsExactly("False 7 yes (255, 255, 255, 255) False");
        assertThat(game.node("node").isActive()).isTrue();
        assertThat(game.messages()).singleElement().asString().contains("set pitelier_api = 1");
    }

    @Test
    void aClassNeedNotMatchItsNodesType() {
        TestGame game = new TestGame();
        game.add("wider", "Label").set("text", "hi").script("""
                class Wider(pite.Node2D):
                    def _ready(self):
                        print(self.text, isinstance(self, Wider), isinstance(self, pite.Label))
                """);
        game.add("narrower", "Timer").script("""
                class Narrower(pite.Sprite2D):
                    def _ready(self):
                        self.position.x += 2
                        print(self.position, self.wait_time)
                """);
        game.add("cousin", "Button").script("""
                class Cousin(pite.Label):
                    def _ready(self):
                        self.text = "go"
                        print(self.get_node(".").text, self.size)
                """);

        assertThat(game.console()).containsExactly("hi True True", "Vec2(2, 0) 1.0", "go Vec2(120, 40)");
        assertThat(game.node("cousin").text(game.node("cousin").type().property("text")))
                .isEqualTo("go");
    }

    @Test
    void linksAndPathsGiveTheNodesOwnObject() {
        TestGame game = new TestGame();
        game.add("ship", "Node2D").script("""
                class Ship(pite.Node2D):
                    sail = pite.child("Sail")
                    top = pite.node("/root")
                    def _ready(self):
                        print(self.sail.torn, self.sail is self.get_node("/root/Ship/Sail"), self.top.node_path)
                """).add("sail", "Node2D").script("""
                class Sail(pite.Node2D):
                    def __init__(self):
                        self.torn = False
                """);

        assertThat(game.console()).containsExactly("False True root");
    }

    @Test
    void customPropertiesFollowTheirDeclaration() {
        assertThat(TestGame.ready("Node2D", """
                print(self.get_custom_property("worth"))
                self.set_custom_property("worth", 3)
                print(self.get_custom_property("worth"), self.remove_custom_property("worth"), self.remove_custom_property("worth"))
                for name, value in [("worth", "a"), ("other", 1), ("position", (1, 2))]:
                    try:
                        self.set_custom_property(name, value)
                    except ValueError:
                        print("refused", name)
                """)
                        .customProperty("worth", PropertyType.INT)
                        .console())
                .containsExactly("None", "3 True False", "refused worth", "refused other", "refused position");
    }

    @Test
    void vectorsDoTheArithmeticOfGames() {
        assertThat(TestGame.ready("Node", """
                from math import pi
                V = pite.Vec2
                v = V(3, 4)
                print(v + (1, 1), (1, 1) - v, 2 * v, v * V(2, 0), v / 2, -V(0, 1), tuple(v), len(v), v[-1], V(v) is v)
                print(v.length(), v.normalized(), V().normalized(), v.dot((1, 0)), v.cross((1, 0)), v.distance_to((0, 0)))
                print(V(1, 0).rotated(pi / 2) == (0, 1), V(0, 1).angle() == pi / 2, V.from_angle(pi) == V(-1, 0), v != None)
                print(V().lerp(v, 0.5), V().move_toward((10, 0), 4), V().move_toward(v, 9), v.limit_length(2.5), v.bounce((0, -2)))
                print(pite.clamp(7, 0, 5), pite.lerp(0, 10, 0.25), pite.move_toward(1, -1, 0.5), v.clamp((0, 0), high=(2, 9)))
                try:
                    v / 0
                except ZeroDivisionError as error:
                    print(error)
                """).console())
                .containsExactly(
                        "Vec2(4, 5) Vec2(-2, -3) Vec2(6, 8) Vec2(6, 0) Vec2(1.5, 2) Vec2(0, -1) (3.0, 4.0) 2 4.0 False",
                        "5.0 Vec2(0.6, 0.8) Vec2(0, 0) 3.0 -4.0 5.0",
                        "True True True True",
                        "Vec2(1.5, 2) Vec2(4, 0) Vec2(3, 4) Vec2(1.5, 2) Vec2(3, -4)",
                        "5 2.5 0.5 Vec2(2, 4)",
                        "Vec2 division by zero");
    }

    @Test
    void aClassAttributeWithAPropertysNameIsItsDefault() {
        TestGame game = new TestGame();
        game.add("sign", "Label").at(1, 2).script("""
                class Sign:
                    position = pite.Vec2(5, 5)
                    rotation = 0.5
                    def _ready(self):
                        self.rotation += 1
                        print(self.position)
                """).script("res://scripts/sign.py", "Sign");

        assertThat(game.console()).containsExactly("Vec2(1, 2)");
        assertThat(game.node("sign").number(Nodes.ROTATION)).isEqualTo(1.5);
    }
}
