package dev.pitelier.ide.pictures;

import static dev.pitelier.ide.TestIde.IMAGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.pitelier.assets.pictures.Picture;
import dev.pitelier.assets.pictures.PictureFile;
import dev.pitelier.assets.pictures.PixelPatch;
import dev.pitelier.assets.pictures.Sheet;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrawingTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0x800000ff;

    private static TestIde test;
    private static Path folder;

    private final ProjectId project = test.project();
    private final EditorSession ann = test.open(test.ann, project);
    private final EditorSession bob = test.open(test.bob, project);
    private final byte[] original = ann.files().read(IMAGE);
    private final Picture first = picture();

    @BeforeAll
    static void start(@TempDir Path data) {
        test = new TestIde(data);
        folder = data;
    }

    @AfterAll
    static void stop() {
        test.close();
    }

    private static void draw(EditorSession session, int x, int length, int colour) {
        byte[] run = ByteBuffer.allocate(6)
                .put((byte) 0)
                .put((byte) (2 * length))
                .putInt(Integer.rotateLeft(colour, 8))
                .array();
        Pictures pictures = Pictures.of(session);
        session.change("Pencil", draft -> pictures.draw(draft, IMAGE, new PixelPatch(x, 0, length, run)));
    }

    private Picture picture() {
        return PictureFile.read(IMAGE, ann.files().read(IMAGE));
    }

    private int[] row() {
        return IntStream.range(0, 4).map(x -> picture().at(x, 0)).toArray();
    }

    private void assertManifestIsTrue() {
        assertThat(ann.files().text(ResPath.ASSET_MANIFEST))
                .contains(ContentHash.hex(ann.files().read(IMAGE)));
    }

    @Test
    void undoTakesBackOnesOwnStrokeAndLeavesATeammatesOverIt() {
        draw(ann, 0, 3, RED);
        draw(bob, 2, 2, BLUE);
        assertManifestIsTrue();
        ann.undo();
        assertThat(row()).containsExactly(first.at(0, 0), first.at(1, 0), BLUE, BLUE);
        assertManifestIsTrue();
        ann.redo();
        bob.undo();
        assertThat(row()).containsExactly(RED, RED, RED, first.at(3, 0));
    }

    @Test
    void undoingEveryStrokeGivesBackTheVeryBytes() {
        draw(ann, 0, 3, RED);
        draw(bob, 2, 2, BLUE);
        bob.undo();
        ann.undo();
        assertThat(ann.files().read(IMAGE)).isEqualTo(original);
        assertManifestIsTrue();
    }

    @Test
    void theOldVersionsOfALargePictureDoNotPileUpOnTheDisk() {
        var random = new Random(1);
        for (int version = 0; version < 100; version++) {
            byte[] megabyte = new byte[1 << 20];
            random.nextBytes(megabyte);
            ann.change("Pencil", draft -> draft.write(IMAGE, megabyte));
        }
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> {
            try (Stream<Path> files = Files.walk(folder)) {
                return files.filter(file -> file.getParent().endsWith("held-files"))
                                .count()
                        < 80;
            }
        });
        ann.undo();
        assertThat(ann.files().read(IMAGE)).hasSize(1 << 20);
    }

    @Test
    void aStrokeThatChangesNothingIsNoStepAndLeavesTheBytes() {
        long revision = ann.files().revision();
        draw(ann, 0, 1, first.at(0, 0));
        assertThat(ann.files().revision()).isEqualTo(revision);
        assertThat(ann.undoLabel()).isEmpty();
    }

    @Test
    void aNewFrameIsNotTakenBackFromUnderATeammateButAnOlderStrokeIs() {
        draw(ann, 0, 1, RED);
        ann.change("Add a frame", draft -> new Sheet(draft, IMAGE).addFrame(new Sheet.Place("", 0, ""), false));
        draw(bob, first.width(), 1, BLUE);
        assertThatThrownBy(ann::undo).hasMessageContaining("cannot be taken back");
        ann.undo();
        assertThat(picture().at(0, 0)).isEqualTo(first.at(0, 0));
        assertThat(picture().at(first.width(), 0)).isEqualTo(BLUE);
    }
}
