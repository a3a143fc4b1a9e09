package dev.pitelier.assets.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectZipTest {
    @TempDir
    Path folder;

    // The overload that takes a Charset is private.
    @SuppressWarnings("PreferCharsetOverload")
    private Path zip(String encoding, Consumer<ZipArchiveEntry> change, int size, String... names) throws IOException {
        Path file = folder.resolve("game.zip");
        try (var zip = new ZipArchiveOutputStream(file)) {
            zip.setEncoding(encoding);
            zip.setUseLanguageEncodingFlag(false);
            for (String name : names) {
                var entry = new ZipArchiveEntry(name);
                change.accept(entry);
                zip.putArchiveEntry(entry);
                zip.write(new byte[size]);
                zip.closeArchiveEntry();
            }
        }
        return file;
    }

    private FolderFiles extract(Path zip) throws IOException {
        Path into = Files.createDirectories(folder.resolve("out"));
        ProjectZip.extract(zip, into);
        return new FolderFiles(into);
    }

    @Test
    void aProjectComesBackByteForByte() throws IOException {
        MemoryFiles game = Fixtures.game().put("art/Café au lait.txt", "\uFEFFé\r\n");
        var bytes = new ByteArrayOutputStream();
        ProjectZip.write(game, bytes);
        assertThat(Fixtures.snapshot(extract(Files.write(folder.resolve("game.zip"), bytes.toByteArray()))))
                .isEqualTo(Fixtures.snapshot(game));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, cafe\u0301.png", "IBM437, café.png"})
    void aZippedFolderIsReadWithoutItsClutter(String encoding, String name) throws IOException {
        FolderFiles files = extract(zip(
                encoding,
                entry -> {},
                1,
                "My Game/pite.toml",
                "My Game/" + name,
                "__MACOSX/My Game/._pite.toml",
                "My Game/.git/config"));
        assertThat(files.list()).extracting(ResPath::path).containsExactly("café.png", "pite.toml");
        assertThat(files.root().resolve(".git")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "../evil.py, leaves the project",
        "/evil.py, leaves the project",
        "a\\..\\..\\evil.py, leaves the project",
        "PITE.toml, same name",
        "pite.toml/a.py, same name"
    })
    void aBadPathRefusesTheWholeZip(String name, String reason) {
        assertThatThrownBy(() -> extract(zip("UTF-8", entry -> {}, 1, "pite.toml", name)))
                .hasMessageContaining(reason);
        assertThat(folder.resolve("out")).isEmptyDirectory();
    }

    @Test
    void linksOversizedFilesAndOtherThingsAreRefused() {
        assertThatThrownBy(() -> extract(zip("UTF-8", entry -> entry.setUnixMode(0xa1ff), 1, "pite.toml")))
                .hasMessageContaining("is a link");
        assertThatThrownBy(() -> extract(zip("UTF-8", entry -> {}, 3 << 20, "pite.toml", "big.py")))
                .hasMessageContaining("limit of 2 MB");
        assertThatThrownBy(() -> extract(zip("UTF-8", entry -> {}, 1, "a.txt")))
                .hasMessageContaining("it has no pite.toml");
        assertThatThrownBy(() -> extract(Files.writeString(folder.resolve("game.zip"), "PK nothing")))
                .hasMessageContaining("not a zip");
    }
}
