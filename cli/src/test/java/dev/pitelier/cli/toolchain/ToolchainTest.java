package dev.pitelier.cli.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The runtimes here are stand-ins with a real one's layout. */
class ToolchainTest {
    @TempDir
    Path folder;

    @BeforeEach
    void useOwnCache() {
        System.setProperty("pitelier.toolchain", folder.resolve("cache").toString());
    }

    @AfterEach
    void restore() {
        System.clearProperty("pitelier.toolchain");
    }

    private Path windowsZip(String version, String extra) throws IOException {
        Path zip = folder.resolve("jre.zip");
        new Bundle()
                .add("jre/bin/java.exe", "java")
                .add("jre/bin/java.dll", "library")
                .add(extra, "more")
                .add("jre/release", "JAVA_VERSION=\"" + version + "\"\nOS_ARCH=\"x86_64\"\n")
                .zip(Files.newOutputStream(zip));
        return zip;
    }

    private CommandRun run(String... arguments) {
        return CommandRun.in(folder, arguments);
    }

    @Test
    void aDownloadedRuntimeIsBundledVerifiedAndCleaned() throws IOException {
        String checksum = DigestUtils.sha256Hex(Files.readAllBytes(windowsZip("21.0.5", "jre/lib/modules")));
        try (StaticSite site = StaticSite.serve(folder)) {
            String url = "http://127.0.0.1:" + site.port() + "/jre.zip";
            assertThat(run("toolchain", "download", "windows", url).err()).contains("--sha256");
            assertThat(run("toolchain", "download", "windows", url, "--sha256", "00")
                            .err())
                    .contains(checksum);
            assertThat(run("toolchain", "download", "windows", url + "x", "--sha256", checksum)
                            .err())
                    .contains("404");
            assertThat(run("toolchain", "status", "--json")
                            .json()
                            .at("/data/runtimes/windows")
                            .asString())
                    .isEqualTo("none");
            assertThat(run("toolchain", "download", "windows", url, "--sha256", checksum)
                            .out())
                    .contains("21.0.5 for x86_64");
        }
        run("new", "hop");
        assertThat(run("export", "windows", "--path", "hop").out()).doesNotContain("needs Java");
        assertThat(folder.resolve("hop/dist/hop-windows/runtime/bin/java.exe")).hasContent("java");
        assertThat(run("toolchain", "verify").exitCode()).isZero();

        Files.writeString(folder.resolve("cache/windows/files/lib/modules"), "changed");
        assertThat(run("toolchain", "verify").err()).contains("lib/modules", "download windows");
        assertThat(run("export", "windows", "--path", "hop").exitCode()).isEqualTo(1);

        assertThat(run("toolchain", "clean").out()).contains("windows");
        assertThat(folder.resolve("cache")).isEmptyDirectory();
    }

    @Test
    void aMacArchiveGivesItsHomeFolderWithRunBits() throws IOException {
        try (OutputStream file = Files.newOutputStream(folder.resolve("jre.tar.gz"));
                var tar = new TarArchiveOutputStream(new GZIPOutputStream(file))) {
            for (String path : List.of("bin/java", "lib/libjava.dylib", "release")) {
                byte[] text = "JAVA_VERSION=\"25\"".getBytes(StandardCharsets.UTF_8);
                TarArchiveEntry entry = new TarArchiveEntry("./jre/Contents/Home/" + path);
                entry.setSize(text.length);
                tar.putArchiveEntry(entry);
                tar.write(text);
                tar.closeArchiveEntry();
            }
        }
        run("toolchain", "download", "macos", "jre.tar.gz");
        run("new", "hop");

        run("export", "macos", "--path", "hop");

        assertThat(folder.resolve("hop/dist/hop-macos/hop.app/Contents/Resources/runtime/bin/java"))
                .isExecutable();
    }

    @ParameterizedTest
    @CsvSource({
        "windows, 17.0.2, jre/x, not Java 21",
        "linux, 21, jre/x, has no bin/java",
        "linux, 21, jre/bin/java, another system",
        "windows, 21, jre/../../x, leaves its folder"
    })
    void aWrongArchiveIsRefusedWhole(String system, String version, String extra, String reason) throws IOException {
        CommandRun run =
                run("toolchain", "download", system, windowsZip(version, extra).toString());

        assertThat(run.err()).contains("jre.zip", reason);
        assertThat(folder.resolve("cache")).doesNotExist();
    }
}
