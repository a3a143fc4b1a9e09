package dev.pitelier.assets.check;

import dev.pitelier.assets.diagnostics.Diagnostic;
import java.util.List;

/**
 * What a check found.
 *
 * @param diagnostics errors first, then by file and place
 * @param assetsScanned the images, sounds and fonts
 */
public record Report(List<Diagnostic> diagnostics, int scenesChecked, int scriptsChecked, int assetsScanned) {
    public long errors() {
        return diagnostics.stream().filter(Diagnostic::isError).count();
    }

    public long warnings() {
        return diagnostics.size() - errors();
    }
}
