package dev.pitelier.assets.scripts;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.sources.SourceCache;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportsTest {
    private final MemoryFiles files = Fixtures.empty()
            .put("actors/__init__.py", "from .base import Enemy\n")
            .put("actors/base.py", "import pite\nclass Enemy(pite.Node2D):\n    health = pite.export(3)\n")
            .put("a_decoy.py", "import pite\nclass Enemy(pite.Node2D):\n    wrong = pite.export(0)\n");

    private List<ExportedField> exports(String script) {
        files.put("actors/bat.py", "import pite\n" + script);
        return List.copyOf(new SourceCache()
                .read(files)
                .exports(path("actors/bat.py"), "Enemy")
                .values());
    }

    @ParameterizedTest
    @CsvSource({
        "import base, base.Enemy",
        "import actors.base, actors.base.Enemy",
        "import actors.base as b, b.Enemy",
        "from base import Enemy, Enemy",
        "from base import Enemy as Base, Base",
        "from base import *, Enemy",
        "from . import base, base.Enemy",
        "from . import Enemy, Enemy",
        "from .base import Enemy, Enemy",
        "from actors import Enemy, Enemy"
    })
    void aBaseOfTheSameNameIsFoundHoweverItIsImported(String imports, String base) {
        assertThat(exports("import a_decoy\n" + imports + "\nclass Enemy(" + base + "):\n    wings = pite.export(2)\n"))
                .extracting(ExportedField::name)
                .containsExactly("health", "wings");
    }

    @Test
    void aSharedAncestorGivesWayToEveryClassBelowIt() {
        assertThat(exports("""
                        import base
                        class Flier(base.Enemy): pass
                        class Tough(base.Enemy):
                            health = pite.export(9)
                        class Enemy(Flier, Tough): pass
                        """))
                .extracting(field -> field.defaultValue().toToml())
                .containsExactly("9");
    }

    @Test
    void scriptsThatInheritFromEachOtherAreReadOnce() {
        files.put("actors/base.py", "from bat import *\nimport bat\nclass Enemy(bat.Enemy, Gone): pass\n");
        assertThat(exports("from base import *\nclass Enemy(Enemy):\n    wings = pite.export(2)\n"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pite.Vec2(y=2, x=1) | [1.0, 2.0]",
                "pite.Vec2(1, y=2) | [1.0, 2.0]",
                "pite.Vec2(y=2) | [0.0, 2.0]",
                "pite.Vec2(1) | [1.0, 0.0]",
                "pite.Vec2() | [0.0, 0.0]",
                "pite.Vec2((1, 2)) | [1.0, 2.0]",
                "pite.Color((255, 0, 0)) | \"#ff0000ff\""
            })
    void aDefaultIsReadAsPythonWouldCallIt(String written, String meant) {
        assertThat(exports("class Enemy(pite.Node2D):\n    field = pite.export(" + written + ")\n"))
                .extracting(field -> field.defaultValue().toToml())
                .containsExactly(meant);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pite.Color(r=1, g=0, b=0) | two pairs of brackets",
                "pite.Color(255, 0, 0) | two pairs of brackets",
                "pite.Vec2(z=1) | Write the value out",
                "pite.Vec2(1, x=2) | Write the value out"
            })
    void aDefaultThatPythonWouldRefuseIsWarnedOfAndNotShown(String written, String fix) {
        assertThat(exports("class Enemy(pite.Node2D):\n    field = pite.export(" + written + ")\n"))
                .isEmpty();
        assertThat(new SourceCache().read(files).script(path("actors/bat.py")).problems())
                .anyMatch(problem -> problem.fix().contains(fix));
    }

    @Test
    void limitsCountWithoutTheirNames() {
        ExportedField field = exports("class Enemy(pite.Node2D):\n    speed = pite.export(5, 1, 10)\n")
                .getFirst();
        assertThat(field.min()).isEqualTo(1);
        assertThat(field.max()).isEqualTo(10);
    }
}
