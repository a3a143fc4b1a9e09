package dev.pitelier.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.cli.CommandRun;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StubsCommandTest {
    @Test
    void pyrightAcceptsTheStubsAndGoodCodeAndFindsMistakes(@TempDir Path project) throws Exception {
        Files.writeString(project.resolve("pite.toml"), "[project]\npitelier_api = 1\n");
        Files.writeString(project.resolve("pyrightconfig.json"), """
                {"typeCheckingMode": "strict", "reportMissingModuleSource": "none", "pythonVersion": "3.12"}
                """);
        Files.writeString(project.resolve("hero.py"), """
                import pite
                import pite_test

                class Health(pite.Component):
                    points: int = pite.export(3, min=0)

                class Hero(pite.Sprite2D):
                    hurt = pite.signal(int)
                    label: pite.Label = pite.child("Label")

                    async def _ready(self) -> None:
                        self.modulate = "#ff0000"
                        self.add_child(pite.Timer(wait_time=2)).timeout.connect(self.queue_free)
                        await pite.tween().property(self, "scale", (2, 2), 1).trans("back")
                        await self.hurt
                        await pite.wait(self.add_component(Health).points)

                    def _process(self, dt: float) -> None:
                        self.position += pite.action.vector("a", "b", "c", "d").normalized() * dt
                        self.position.x = pite.clamp(self.position.x, 0, 100)
                        self.label.text = 5
                        self.positon.x = 1  # pyright: ignore[reportUnknownMemberType]

                def test_hero(game: pite_test.Game) -> None:
                    assert game.node("Hero").position == pite_test.approx((1, 2))
                """);
        assertThat(CommandRun.in(project, "stubs").exitCode()).isZero();

        Path pyright = Path.of("../node_modules/pyright/index.js").toAbsolutePath();
        Process process = new ProcessBuilder("node", pyright.toString(), "--outputjson")
                .directory(project.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode report = JsonMapper.shared().readTree(process.getInputStream().readAllBytes());

        assertThat(report.at("/summary/filesAnalyzed").asInt()).isEqualTo(3);
        assertThat(report.get("generalDiagnostics"))
                .extracting(found -> found.at("/range/start/line").asInt() + " "
                        + found.get("message").asString())
                .satisfiesExactly(
                        message -> assertThat(message).contains("Cannot assign to attribute \"text\""),
                        message -> assertThat(message).contains("Cannot access attribute \"positon\""));
    }
}
