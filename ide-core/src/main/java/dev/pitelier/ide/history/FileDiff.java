package dev.pitelier.ide.history;

import dev.pitelier.assets.merge.SceneDiff;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.text.EditorText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one file differs between two states of a project, for people to read. Both lists are empty for a binary file.
 *
 * @param sentences for a scene or a tile map, such as "Player: position changed"
 * @param lines see {@link TextDiff#unified}
 */
public record FileDiff(List<String> sentences, List<String> lines) {
    private static final long MAX_BYTES = 4 * Limits.MEGABYTE;

    public static FileDiff of(String path, Optional<? extends ProjectFiles> before, ProjectFiles after) {
        ResPath file = ResPath.tryOf(path).filter(ProjectFiles::isContent).orElse(null);
        if (file == null
                || Stream.concat(before.stream(), Stream.of(after))
                        .anyMatch(files -> files.exists(file) && files.size(file) > MAX_BYTES)) {
            return new FileDiff(List.of(), List.of());
        }
        byte[] was = before.filter(files -> files.exists(file))
                .map(files -> files.read(file))
                .orElse(new byte[0]);
        byte[] now = after.exists(file) ? after.read(file) : new byte[0];
        boolean structured = file.kind() == FileKind.SCENE || file.kind() == FileKind.MAP;
        return new FileDiff(
                structured
                        ? SceneDiff.describe(
                                file,
                                EditorText.decode(was).orElse(""),
                                EditorText.decode(now).orElse(""))
                        : List.of(),
                TextDiff.unified(was, now));
    }
}
