package dev.pitelier.assets.settings;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.engine.input.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What {@code input.pite.toml} says. A binding that names no key is left out, with a warning in {@code problems}. */
public record InputMapFile(Map<String, List<String>> actions, List<Diagnostic> problems) {
    /** The text of a project's first input map. */
    public static final String EMPTY_TEXT = "format_version = 1\n\n[actions]\n";

    /** Never throws. The file is optional. */
    public static InputMapFile load(ProjectFiles files) {
        var findings = new Findings();
        Map<String, List<String>> actions = new TreeMap<>();
        if (files.exists(ResPath.INPUT_MAP)) {
            findings.attempt(() -> {
                TomlNode root = TomlDocument.parse(
                                ResPath.INPUT_MAP.path(), Diagnostic.Kind.MANIFEST, files.text(ResPath.INPUT_MAP))
                        .root();
                root.checkFormatVersion(false);
                findings.addAll(root.unknownKeys(List.of("format_version", "actions")));
                actions.putAll(
                        ProjectSettings.each(root.get("actions"), findings, action -> bindings(action, findings)));
            });
        }
        return new InputMapFile(Collections.unmodifiableMap(actions), findings.list());
    }

    private static List<String> bindings(TomlNode action, Findings findings) {
        List<String> bindings = new ArrayList<>();
        for (TomlNode binding : action.items()) {
            if (Key.chord(binding.text()) != null) {
                bindings.add(binding.text());
                continue;
            }
            List<String> names = Arrays.stream(Key.values()).map(Key::fileName).toList();
            String guess =
                    Key.named("Arrow" + binding.text()) != null ? "Arrow" + binding.text() + " " : binding.text();
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.MANIFEST,
                    binding.location(),
                    "there is no key named \"" + binding.text() + "\"",
                    "This binding is skipped.",
                    Suggestions.fix(
                            guess,
                            names,
                            "Use names such as A, Space, ArrowLeft or MouseLeft, joined with + if held together.")));
        }
        return List.copyOf(bindings);
    }
}
