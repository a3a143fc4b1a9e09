package dev.pitelier.assets.references;

import dev.pitelier.assets.project.ResPath;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where files, and perhaps a whole folder, have gone.
 *
 * @param folders the folders that moved as one, so that a script's {@code "res://art/" + name} follows too
 */
record Relocation(Map<ResPath, ResPath> files, Map<ResPath, ResPath> folders) {
    /** A whole or partial {@code res://} path after the move; empty if it stays. */
    Optional<String> apply(String written) {
        if (!written.startsWith(ResPath.SCHEME)) return Optional.empty();
        Optional<ResPath> file = ResPath.tryOf(written).map(files::get);
        if (file.isPresent()) return file.map(ResPath::toString);
        String composed = Normalizer.normalize(written, Normalizer.Form.NFC);
        return folders.entrySet().stream()
                .filter(folder -> (composed + "/").startsWith(folder.getKey() + "/"))
                .findFirst()
                .map(folder -> folder.getValue()
                        + composed.substring(folder.getKey().toString().length()));
    }

    /** Whether a text may name something that moves. It errs towards yes, and saves parsing most files. */
    boolean mayConcern(String text) {
        if (files.size() > 50 || text.indexOf('\\') >= 0) return true;
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        return Stream.concat(files.keySet().stream(), folders.keySet().stream())
                .anyMatch(path -> composed.contains(path.stem()));
    }
}
