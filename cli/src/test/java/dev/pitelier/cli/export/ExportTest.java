package dev.pitelier.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.cli.CommandRun;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void makeProject() {
        assertThat(CommandRun.in(folder, "new", "hop", "--template", "minimal-2d")
                        .exitCode())
                .isZero();
        project = folder.resolve("hop");
    }

    private CommandRun export(String... arguments) {
        return CommandRun.in(
                project,
                Stream.concat(Stream.of("export"), Stream.of(arguments)).toArray(String[]::new));
    }

    private static Set<String> filesOf(Path root) throws IOException {
        return Bundle.read(root).files().keySet();
    }

    @Test
    void aWindowsExportHasItsLauncherItsOwnLibrariesAndNothingOfTheTools() throws IOException {
        CommandRun run = export("windows", "--no-runtime");
        Path out = project.resolve("dist/hop-windows");

        assertThat(run.out()).contains("needs Java 21");
        assertThat(out.resolve("hop.cmd")).content().contains("lib\\player.jar").contains("\r\n");
        assertThat(out.resolve("licences.txt"))
                .content()
                .contains("dyn4j", "LWJGL", "GLFW", "LESSER GENERAL PUBLIC", "Inter");
        assertThat(filesOf(out))
                .filteredOn(path -> path.contains("natives"))
                .hasSize(5)
                .allMatch(path -> path.endsWith("natives-windows.jar"));
        try (ZipFile player = new ZipFile(out.resolve("lib/player.jar").toFile())) {
            assertThat(player.stream().map(ZipEntry::getName))
                    .contains("dev/pitelier/desktop/ExportedGame.class")
                    .allMatch(name -> name.matches("(META-INF|org/dyn4j|dev/pitelier/(vm|engine|desktop))/.*"));
        }
    }

    @Test
    void aMacExportIsAnApplicationWhoseZipKeepsItsRunBit() throws IOException {
        assertThat(export("macos", "--no-runtime", "--zip").exitCode()).isZero();

        try (var zip = org.apache.commons.compress.archivers.zip.ZipFile.builder()
                .setPath(project.resolve("dist/hop-macos/hop-macos.zip"))
                .get()) {
            assertThat(zip.getEntry("hop.app/Contents/MacOS/launch").getUnixMode() & 0b111_111_111)
                    .isEqualTo(0b111_101_101);
            assertThat(zip.getEntry("hop.app/Contents/Resources/game.pack").getUnixMode() & 0b001_001_001)
                    .isZero();
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("hop.app/Contents/Info.plist"))
                                    .readAllBytes(),
                            StandardCharsets.UTF_8))
                    .contains("<string>launch</string>");
            assertThat(Collections.list(zip.getEntries()))
                    .extracting(ZipEntry::getName)
                    .filteredOn(name -> name.contains("natives"))
                    .hasSize(10)
                    .allMatch(name -> name.matches(".*natives-macos(-arm64)?\\.jar"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"web", "windows"})
    void theSameGameExportsToTheSameBytes(String platform) throws IOException {
        export(platform, "--zip", "--out", "../first");
        CommandRun.in(folder, "new", "other");
        Path moved = Files.move(project, folder.resolve("other/hop"));
        CommandRun.in(moved, "export", platform, "--zip", "--out", "../../second");

        String zip = "hop-" + platform + ".zip";
        assertThat(Files.mismatch(
                        folder.resolve("first").resolve(zip),
                        folder.resolve("second").resolve(zip)))
                .isEqualTo(-1);
    }

    @Test
    void aFolderThatNoExportMadeIsLeftAlone() throws IOException {
        Path site = Files.createDirectory(folder.resolve("site"));
        Files.writeString(site.resolve("index.html"), "mine");

        CommandRun run = export("web", "--out", site.toString());

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains(site.toString(), "--out");
        assertThat(filesOf(site)).containsExactly("index.html");
        assertThat(site.resolve("index.html")).hasContent("mine");
    }

    @Test
    void anExportReplacesAnEarlierOneAndKeepsWhatWasAdded() throws IOException {
        Path site = project.resolve("dist/hop-web");
        assertThat(export("web", "--single-file").exitCode()).isZero();
        assertThat(filesOf(site)).containsExactly("index.html");
        assertThat(export("web", "--json").json().at("/data/sizes/images").asInt())
                .isPositive();
        Files.writeString(site.resolve("CNAME"), "mine");

        assertThat(export("web", "--single-file").exitCode()).isZero();

        assertThat(filesOf(site)).containsExactly("CNAME", "index.html");
    }

    @Test
    void aNameCannotBreakOutOfAFileNameOrALauncher() throws IOException {
        Path settings = project.resolve("pite.toml");
        Files.writeString(settings, Files.readString(settings).replace("\"hop\"", "'../$(x) <é>\"%&'"));

        assertThat(export("macos", "--no-runtime").exitCode()).isZero();

        assertThat(project.resolve("dist/x-é-macos/x-é.app/Contents/Info.plist"))
                .content()
                .contains("<string>x-é</string>");
    }

    @Test
    void aGameWithErrorsIsRefusedWithTheList() throws IOException {
        Files.writeString(project.resolve("scripts/player.py"), "def broken(\n");

        CommandRun run = export("linux", "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json().at("/data/diagnostics/0/location/file").asString())
                .endsWith("scripts/player.py");
        assertThat(project.resolve("dist")).doesNotExist();
    }
}
