package dev.pitelier.ui.scene;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.engine.game.BuiltIns;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.project.FileIcons;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Picker;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Gives nodes their scripts and components, writing a starter file when there is none yet. */
public final class NodeScripts {
    private static final String COMPONENT = "Component";

    private final OpenProject project;
    private final OpenScene scene;
    private final Navigator navigator;

    public NodeScripts(OpenProject project, OpenScene scene, Navigator navigator) {
        this.project = project;
        this.scene = scene;
        this.navigator = navigator;
    }

    public void askToAttach(ExpandedNode node) {
        ask(
                text("scene.attach"),
                Names.snakeCase(node.node().name()),
                baseOf(node),
                script -> new SceneEdit.SetScript(node.id(), script));
    }

    /** Gives a node a new script, and then goes on. */
    public void askToCreate(ExpandedNode node, Runnable then) {
        create(
                text("scene.attach"),
                Names.snakeCase(node.node().name()),
                baseOf(node),
                script -> new SceneEdit.SetScript(node.id(), script),
                then);
    }

    /** What a node's script or component declares; nothing if it is missing or does not parse. */
    public Declarations classOf(ExpandedNode node, SceneScript script) {
        return project.resolve(node.file(), script.path())
                .map(file -> Declarations.of(project.lineage(file, script.className())))
                .orElse(Declarations.NONE);
    }

    public void askToAddComponent(ExpandedNode node) {
        ask(
                text("script.addComponent"),
                "behaviour",
                COMPONENT,
                script -> new SceneEdit.AddComponent(node.id(), script, -1));
    }

    void attach(ExpandedNode node, ResPath file) {
        use(text("scene.attach"), file, script -> new SceneEdit.SetScript(node.id(), script));
    }

    public void open(ExpandedNode node, SceneScript script) {
        navigator.open(fileOf(node, script));
    }

    public ResPath fileOf(ExpandedNode node, SceneScript script) {
        return project.resolve(node.file(), script.path())
                .orElseThrow(() -> Refusal.notFound(text("script.missing", script.path())));
    }

    private String baseOf(ExpandedNode node) {
        NodeType type = scene.typeOf(node);
        while (type != null && BuiltIns.schema().type(type.name()) == null) {
            type = type.parent();
        }
        return type == null ? "Node" : type.name();
    }

    private void ask(String title, String name, String base, Function<SceneScript, SceneEdit> edit) {
        Picker picker = new Picker()
                .add(Icon.of("file-plus"), text("script.new"), "", () -> create(title, name, base, edit, () -> {}));
        List<ResPath> fitting = project.filesOf(FileKind.SCRIPT).stream()
                .filter(file -> mayServe(project.script(file), base.equals(COMPONENT)))
                .toList();
        FilePrompts.addFiles(picker, project, fitting, file -> use(title, file, edit))
                .open(title);
    }

    /** False only where the file itself shows that it has no class of the kind wanted. */
    private static boolean mayServe(ScriptFacts script, boolean asComponent) {
        Predicate<String> rulesOut = asComponent
                ? base -> BuiltIns.schema().type(base) != null
                : Set.of(COMPONENT, "ParallelComponent")::contains;
        return !script.compiles()
                || script.classes().stream()
                        .anyMatch(type -> type.bases().stream()
                                .map(base -> base.replaceFirst("^pite\\.", ""))
                                .noneMatch(rulesOut));
    }

    private void create(String label, String name, String base, Function<SceneScript, SceneEdit> edit, Runnable then) {
        FilePrompts.askNew(project, text("script.new"), "scripts/" + name + ".py", path -> {
            String className = Names.pascalCase(path.stem());
            scene.edit(
                    label,
                    edit.apply(SceneScript.of(path.toString(), className)),
                    draft -> draft.writeText(path, starter(className, base)));
            navigator.open(path);
            then.run();
        });
    }

    private void use(String label, ResPath file, Function<SceneScript, SceneEdit> edit) {
        Consumer<String> choose =
                className -> scene.edit(label, edit.apply(SceneScript.of(file.toString(), className)));
        List<String> classes =
                project.script(file).classes().stream().map(type -> type.name()).toList();
        if (classes.size() == 1) {
            choose.accept(classes.getFirst());
            return;
        }
        Picker picker = new Picker();
        classes.forEach(
                className -> picker.add(FileIcons.of(file), className, file.path(), () -> choose.accept(className)));
        picker.open(text("script.chooseClass"), text("script.noClass", file.name()));
    }

    /** What a new file starts with, by where it lies. */
    public static String starter(ResPath file) {
        if (file.path().startsWith("tests/")) {
            return """
                    import pite_test


                    def test_the_game_starts(game: pite_test.Game) -> None:
                        \"""The first second plays without an error.\"""
                        game.wait(1.0)
                    """;
        }
        return starter(Names.pascalCase(file.stem()), file.folder().endsWith("components") ? COMPONENT : "Node2D");
    }

    private static String starter(String className, String base) {
        return """
                import pite


                class %s(pite.%s):
                    def _ready(self) -> None:
                        pass

                    def _process(self, delta: float) -> None:
                        pass
                """.formatted(className, base);
    }
}
