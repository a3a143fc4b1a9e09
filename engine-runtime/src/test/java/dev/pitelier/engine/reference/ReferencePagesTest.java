package dev.pitelier.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.game.BuiltIns;
import dev.pitelier.engine.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** To refresh the pages, run this with {@code -Dpitelier.refresh=true}. */
class ReferencePagesTest {
    private static final Path FOLDER = Path.of("../docs/reference");

    @Test
    void theManualHasTheCurrentReference() throws IOException {
        ScriptApi api = BuiltIns.api();
        for (var page : Map.of("nodes.md", ReferencePages.nodes(api), "api.md", ReferencePages.module(api))
                .entrySet()) {
            Path file = FOLDER.resolve(page.getKey());
            if (Boolean.getBoolean("pitelier.refresh")) {
                Files.createDirectories(FOLDER);
                Files.writeString(file, page.getValue());
            }
            assertThat(Files.readString(file).replace("\r\n", "\n").equals(page.getValue()))
                    .as("%s is current. To refresh it, run this test with -Dpitelier.refresh=true", file)
                    .isTrue();
        }
    }

    @Test
    void theStubNamesAllThatAScriptFinds() {
        String stub = Stubs.pite(BuiltIns.api());
        List<String> names = TestGame.ready("Node", """
                for name in dir(pite):
                    if not name.startswith("_"):
                        print(name)
                        value = getattr(pite, name)
                        if isinstance(value, type) and value is not tuple:
                            print(*[member for member in vars(value) if not member.startswith("__")], name, sep="\\n")
                """).console();

        assertThat(names)
                .hasSizeGreaterThan(300)
                .allSatisfy(name -> assertThat(stub).containsPattern("(def |class |\n *)" + name + "[(:]"));
    }
}
