package dev.pitelier.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The one workspace that Pyright knows, with every project's {@link Mirror} inside it. Pyright reads the standard library
 * and the engine's stubs anew for each workspace, which a hundred students' would not leave it time to answer.
 *
 * <p>Nothing here has a name that an import can spell. A project's imports are found because Pyright also tries each
 * folder above the importing file.
 */
final class SharedWorkspace {
    private static final String SETTINGS = """
            {
              "pythonVersion": "3.12",
              "typeCheckingMode": "basic",
              "stubPath": "engine-stubs",
              "reportMissingModuleSource": false,
              "reportMissingImports": false,
              "reportAttributeAccessIssue": "warning",
              "reportOptionalMemberAccess": false,
              "reportUnusedExpression": "warning"
            }
            """;

    private SharedWorkspace() {}

    /** Makes it inside a folder, and gives its root. */
    static Path create(Path folder, Dialect dialect) throws IOException {
        Path root = Files.createDirectories(folder.resolve("work-space")).toRealPath();
        Files.writeString(root.resolve("pyrightconfig.json"), SETTINGS);
        Path stubs = Files.createDirectories(root.resolve("engine-stubs"));
        for (var stub : dialect.stubs().entrySet()) {
            Files.writeString(stubs.resolve(stub.getKey() + ".pyi"), stub.getValue());
        }
        return root;
    }
}
