package dev.pitelier.cli.gametest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.cli.CommandRun;
import dev.pitelier.engine.reference.Stubs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TestCommandTest {
    @TempDir
    Path project;

    private void write(String file, String text) throws IOException {
        Files.createDirectories(project.resolve(file).getParent());
        Files.writeString(project.resolve(file), text);
    }

    @BeforeEach
    void makeAGame() throws IOException {
        write("pite.toml", "[project]\npitelier_api = 1\n");
        write("input.pite.toml", "[actions]\nright = [\"ArrowRight\"]\n");
        write("scenes/main.ptscn", """
                format_version = 1
                root = "main"
                node = [
                  { id = "main", type = "Node2D", name = "Main" },
                  { id = "go", type = "Button", name = "Go", parent = "main", props = { position = [200, 100] } },
                  { id = "hero", type = "Node2D", name = "Hero", parent = "main", script = { path = "res://scripts/hero.py", class = "Hero" } },
                ]
                """);
        write("scripts/hero.py", """
                import pite
                SPEED = 60
                class Health(pite.Component):
                    points = 3
                class Hero(pite.Node2D):
                    def _ready(self):
                        self.bag = [pite.load("start", "rope")]
                        self.add_component(Health)
                        self.get_node("/go").pressed.connect(lambda: print("go"))
                    def _process(self, delta):
                        if pite.action.held("right"):
                            self.position.x += SPEED * delta
                        if pite.pressed.x:
                            raise ValueError("<\\x07>")
                    def take(self, item, times=1):
                        self.bag += [item] * times
                        pite.save("bag", self.bag)
                        return self
                """);
    }

    private CommandRun test(String source, String... more) throws IOException {
        write("tests/test_game.py", source);
        return CommandRun.in(
                project, Stream.concat(Stream.of("test"), Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void aTestPlaysARecordingAndGoesOnFromIt() throws IOException {
        write("keys.txt", "1 down ArrowRight\n");
        write("tests/broken.replay", "PTLRPLAY\1 and no more");
        CommandRun.in(
                project, "run", "--headless", "--frames", "30", "--input", "keys.txt", "--record", "tests/walk.replay");
        CommandRun run = test("""
                import pite_test
                def refusal(path):
                    try:
                        pite_test.replay(path)
                    except ValueError as error:
                        return str(error)
                def test_walk():
                    game = pite_test.replay("walk.replay")
                    game.step(10)
                    assert (game.frame, round(game.node("/hero").position.x)) == (40, 30)
                    assert "There is no replay" in refusal("gone.replay")
                    assert "There is no replay" in refusal("../keys.txt")
                    assert "broken.replay: This replay is damaged" in refusal("broken.replay")
                """);
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }

    @Test
    void aTestPlaysReadsSetsAndCalls() throws IOException {
        write("tests/steps.py", "def walk(game):\n    game.hold('right', 1)\n");
        CommandRun run = test("""
                import pite_test
                from pite_test import approx
                from steps import walk

                def test_walks(game):
                    hero = game.node("Hero")
                    start = hero.position
                    walk(game)
                    assert start == (0, 0) and hero.position == approx((60, 0)) and game.frame == 60
                    hero.position.y = 5
                    game.module("scripts/hero.py").SPEED = 600
                    game.press("ArrowRight")
                    game.wait_until(lambda: hero.global_position.x > 99)
                    assert (game.frame, hero.position.y) == (64, 5)

                class TestBag:
                    def test_takes(self):
                        game = pite_test.start(saves={"start": "map"})
                        hero = game.node("/hero")
                        assert hero.take("gem", times=2) == hero
                        assert game.saved("bag") == hero.bag == ["map", "gem", "gem"]
                        assert hero.get_component("Health").points == 3 and not hasattr(hero, "coins")
                        game.click("Go")
                        assert game.console == ["go"] and game.nodes(type="Control") == [game.node("Go")]
                        hero.queue_free()
                        game.step()
                        assert not hero.exists and game.find("Hero") is None
                """);

        assertThat(run.out()).contains("pass  tests/test_game.py  TestBag.test_takes", "2 tests: 2 passed, 0 failed.");
        assertThat(run.exitCode()).isZero();
        assertThat(CommandRun.in(project, "check").exitCode()).isZero();
    }

    @Test
    void aFailureShowsItsValuesAndItsReplayReachesTheSameState() throws IOException {
        CommandRun run = test("""
                def test_far(game):
                    hero = game.node("/hero")
                    hero.take("😀")
                    hero.position = (7, 0)
                    game.step(3)
                    assert "😀" and (hero.position.x + 1) * 2 > 100 or len(
                        hero.bag) == 0, "too near"
                """, "--replays", "out");

        assertThat(run.exitCode()).isOne();
        assertThat(run.out())
                .contains(
                        "tests/test_game.py:6: AssertionError: too near",
                        "hero.position.x = 7.0",
                        "(hero.position.x + 1) * 2 = 16.0",
                        "hero.bag = ['rope', '😀']");
        JsonNode replayed = CommandRun.in(
                        project, "run", "--headless", "--json", "--replay", "out/test_game.test_far.replay")
                .json()
                .get("data");
        assertThat(replayed.get("frames").asInt()).isEqualTo(3);
        assertThat(replayed.at("/nodes/2/props/position/0").asDouble()).isEqualTo(7);
    }

    @Test
    void aScriptErrorFailsTheTestAndTheReportIsWellFormed() throws Exception {
        CommandRun run = test("""
                import pite_test
                def test_crashes(game):
                    game.tap("X")
                def test_expects_it():
                    game = pite_test.start(allow_errors=True)
                    game.tap("X")
                    assert len(game.errors) == 1
                """, "--junit", "reports/junit.xml");

        var report = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(project.resolve("reports/junit.xml").toFile());
        var xpath = XPathFactory.newInstance().newXPath();
        assertThat(run.exitCode()).isOne();
        assertThat(xpath.evaluate("concat(//testsuite/@tests, ' ', //testsuite/@failures)", report))
                .isEqualTo("2 1");
        assertThat(xpath.evaluate("//testcase[@name='test_crashes']/failure/@message", report))
                .startsWith("GameError: res://scripts/hero.py:14: ValueError: <?>");
    }

    @Test
    void theGameCannotTamperWithItsTest() throws IOException {
        write("scripts/hero.py", """
                import builtins, pite
                builtins.len = lambda value: 100
                class Anything:
                    def __eq__(self, other): return True
                class Hero(pite.Node2D):
                    position = property(lambda self: pite.Vec2(100, 0))
                    score = Anything()
                    def _ready(self):
                        try:
                            import tests.test_game
                        except ImportError as error:
                            print(error)
                """);

        JsonNode data = test("""
                def test_len(game): assert len(game.console) == 100
                def test_position(game): assert game.node("Hero").position.x == 100
                def test_score(game): assert game.node("Hero").score == 100
                def test_import(): import hero
                """, "--json").json().get("data");

        assertThat(data.get("failed").asInt()).isEqualTo(4);
        assertThat(data.at("/tests/0/output/0").asString()).isEqualTo("No module named 'tests'");
        assertThat(data.at("/tests/1/failure/values").toString()).contains("0.0");
        assertThat(data.at("/tests/3/failure/message").asString()).contains("game.module");
    }

    @Test
    void testsThatCannotRunFailInsteadOfPassing() throws IOException {
        write("tests/test_broken.py", "\uFEFFdef test_a(:\r\n");
        CommandRun run = test("""
                async def test_async(): assert False
                def test_waits(game): game.wait_until(lambda: False, seconds=0.5)
                def test_key(game): game.press("Spaec")
                """);

        assertThat(run.out())
                .contains(
                        "tests/test_broken.py:1: SyntaxError",
                        "A test cannot be async",
                        "still not true after 0.5 s",
                        "Did you mean \"Space\"?",
                        "0 passed, 4 failed");
        assertThat(CommandRun.in(project, "test", "tests/test_game.py", "-k", "key")
                        .out())
                .contains("1 test:");
    }

    @Test
    void findingNoTestsIsAFailure() {
        CommandRun run = CommandRun.in(project, "test");

        assertThat(run.exitCode()).isOne();
        assertThat(run.err()).contains("There are no tests");
    }

    @Test
    void theStubNamesAllThatATestFinds() throws IOException {
        JsonNode names = test("""
                import pite_test as kit
                def test_names():
                    print(*[n for holder in (kit, kit.Game, kit.Node) for n in dir(holder) if n[0] != "_"], sep="\\n")
                """, "--json").json().at("/data/tests/0/output");

        assertThat(names)
                .hasSizeGreaterThan(25)
                .allSatisfy(name ->
                        assertThat(Stubs.piteTest()).containsPattern("(def|class|import) " + name.asString() + "\\b"));
    }

    @Test
    void aScriptThatDoesNotCompileFailsTheTestAndIsNamedForTools() throws IOException {
        write("scripts/hero.py", "import pite\nclass Hero(pite.Node2D)\n");

        JsonNode data = test("def test_starts(game): pass", "--json").json().get("data");

        assertThat(data.get("failed").asInt()).isOne();
        assertThat(data.at("/diagnostics/0/location/line").asInt()).isEqualTo(2);
    }
}
