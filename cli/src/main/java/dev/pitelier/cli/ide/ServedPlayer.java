package dev.pitelier.cli.ide;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.export.Desktop;
import dev.pitelier.assets.export.NativeExport;
import dev.pitelier.assets.export.WebExport;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.cli.export.BuiltNativePlayer;
import dev.pitelier.cli.export.BuiltWebPlayer;
import dev.pitelier.ide.sharing.Exports;
import dev.pitelier.ide.sharing.Player;
import dev.pitelier.web.EngineFiles;
import dev.pitelier.web.HostPage;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The players that were built with this Pitelier. */
public final class ServedPlayer implements Player {
    @Override
    public List<String> fileNames() {
        return EngineFiles.names();
    }

    @Override
    public byte[] read(String fileName) {
        return EngineFiles.read(fileName);
    }

    @Override
    public String page(String title, String engineBase, String packAddress, String saveKey) {
        return HostPage.linked(title, engineBase, packAddress, saveKey);
    }

    @Override
    public Bundle export(ProjectFiles files, Exports.Target target, Consumer<String> steps) throws IOException {
        return switch (target) {
            case WEB, SINGLE_FILE -> {
                steps.accept("Building the game");
                yield WebExport.site(
                        PackBuilder.release(files), files, new BuiltWebPlayer(), target == Exports.Target.SINGLE_FILE);
            }
            case WINDOWS, MACOS, LINUX ->
                NativeExport.of(files, Desktop.valueOf(target.name()), new BuiltNativePlayer(), true, steps)
                        .bundle();
        };
    }

    @Override
    public String contentSecurityPolicy() {
        return HostPage.CONTENT_SECURITY_POLICY;
    }
}
