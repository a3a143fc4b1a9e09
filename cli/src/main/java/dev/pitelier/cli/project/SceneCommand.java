package dev.pitelier.cli.project;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.editing.SceneEditor;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code pitelier scene}. */
@Command(name = "scene", description = "Edit a scene from the shell.", subcommands = SceneCommand.SetCommand.class)
public final class SceneCommand {
    private SceneCommand() {}

    /** {@code pitelier scene set}. */
    @Command(
            name = "set",
            description = "Set one property of a node, and change nothing else in the file.",
            footer = {
                "%nExamples:",
                "  pitelier scene set scenes/main.ptscn player position '[64, 128]'",
                "  pitelier scene set scenes/main.ptscn score text '\"Gems: 0\"'"
            })
    static final class SetCommand implements Subcommand {
        @Parameters(index = "0", paramLabel = "FILE", description = "The scene.")
        private String file = "";

        @Parameters(
                index = "1",
                paramLabel = "NODE_ID",
                description = "A node's id. That of an instance's node, with its prefix, sets an override.")
        private String node = "";

        @Parameters(index = "2", paramLabel = "KEY", description = "The property.")
        private String key = "";

        @Parameters(
                index = "3",
                paramLabel = "TOML_VALUE",
                description = "Its value as the file would have it, so text needs its quotes.")
        private String value = "";

        @Override
        public Outcome run(Terminal terminal) {
            FolderFiles files = Projects.around(terminal, file);
            SceneDocument scene = SceneDocument.load(files, Projects.pathOf(terminal, files, file));
            String text = new SceneEditor(files)
                    .apply(scene, new SceneEdit.SetProperty(node, key, TomlValue.parse(value)))
                    .text();
            boolean changed = !text.equals(scene.text());
            if (changed) files.writeText(scene.path(), text);
            terminal.remark(changed ? "Set " + key + " of " + node + "." : "It already has that value.");
            return Outcome.ok(
                    new TreeMap<>(Map.of("file", scene.path(), "node", node, "key", key, "changed", changed)));
        }
    }
}
