package dev.pitelier.ui.fields;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.physics.Bodies;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.OpenProject;
import java.util.List;
import java.util.function.Consumer;

/** Offers the project's files, for values that name one. */
public final class FileChoices implements Choices {
    private final OpenProject project;

    public FileChoices(OpenProject project) {
        this.project = project;
    }

    @Override
    public void pick(Hint hint, String title, Consumer<String> picked) {
        FilePrompts.picker(project, kindOf(hint), path -> picked.accept(path.toString()))
                .open(title, text("field.noFiles", kindOf(hint).word()));
    }

    @Override
    public String checked(Hint hint, String path) {
        ResPath file = project.resolve(ResPath.SETTINGS, path)
                .orElseThrow(() -> Refusal.notFound(text("documents.missing", path)));
        if (file.kind() != kindOf(hint)) {
            throw Refusal.invalid(
                    text("field.wrongFile", file.name(), kindOf(hint).word()));
        }
        return file.toString();
    }

    @Override
    public List<String> layerNames() {
        return project.catalog().settings().options().get(Bodies.LAYER_NAMES.name()) instanceof Value.Items names
                ? names.values().stream()
                        .map(name -> ((Value.Text) name).value())
                        .toList()
                : List.of();
    }

    private static FileKind kindOf(Hint hint) {
        return switch (hint) {
            case IMAGE -> FileKind.IMAGE;
            case ATLAS -> FileKind.ATLAS;
            case TILE_MAP -> FileKind.MAP;
            case SOUND -> FileKind.SOUND;
            case FONT -> FileKind.FONT;
            case SHADER -> FileKind.SHADER;
            case SCENE -> FileKind.SCENE;
            case SCRIPT -> FileKind.SCRIPT;
            default -> throw new IllegalArgumentException(hint + " names no file");
        };
    }
}
