package dev.pitelier.assets.export;

import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.engine.pack.PackFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A game as a desktop program.
 *
 * @param launcher the path of what the player starts
 * @param hasRuntime false when players must have Java installed
 */
public record NativeExport(Bundle bundle, String launcher, boolean hasRuntime) {
    /** Only an export with no runtime has this file, which says so. */
    public static final String README = "README.txt";

    public static final String NEEDS_JAVA = "This game needs Java 21 or newer to be installed.";

    /**
     * Builds it, telling {@code steps} of each stage as it begins; that may throw to give up.
     *
     * @throws ProblemException if the game has errors
     */
    public static NativeExport of(
            ProjectFiles files, Desktop system, NativePlayer player, boolean withRuntime, Consumer<String> steps)
            throws IOException {
        steps.accept("Building the game");
        byte[] pack = PackFormat.write(PackBuilder.release(files));
        ProjectSettings settings = ProjectSettings.load(files);
        steps.accept("Adding the player");
        Bundle game = new Bundle()
                .add("game.pack", pack)
                .add("game.key", ExportNames.saveKey(settings))
                .add(Licences.FILE, Licences.ofDesktopPlayer())
                .addAll("lib/", player.libraries(system));
        steps.accept("Adding a Java runtime");
        Optional<Bundle> runtime = withRuntime ? player.runtime(system) : Optional.empty();
        runtime.ifPresent(java -> game.addAll("runtime/", java));

        String name = ExportNames.fileName(settings);
        byte[] script = Licences.resource("launch.sh").getBytes(StandardCharsets.UTF_8);
        String contents = name + ".app/Contents/";
        Bundle bundle = switch (system) {
            case LINUX -> game.add(name, script, true);
            case WINDOWS ->
                game.add(name + ".cmd", Licences.resource("launch.cmd").replace("\n", "\r\n"));
            case MACOS ->
                new Bundle()
                        .addAll(contents + "Resources/", game)
                        .add(contents + "MacOS/launch", script, true)
                        .add(
                                contents + "Info.plist",
                                Licences.resource("Info.plist")
                                        .formatted(ContentHash.hex(ExportNames.saveKey(settings)), name));
        };
        if (runtime.isEmpty()) {
            bundle.add(README, NEEDS_JAVA + "\n");
        }
        return new NativeExport(
                bundle,
                name
                        + switch (system) {
                            case LINUX -> "";
                            case WINDOWS -> ".cmd";
                            case MACOS -> ".app";
                        },
                runtime.isPresent());
    }
}
