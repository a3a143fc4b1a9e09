package dev.pitelier.ui.settings;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.settings.InputMapFile;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.input.Key;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Picker;
import dev.pitelier.ui.workbench.DocumentKind;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Workbench;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's actions, and the keys and buttons that set them off. */
public final class InputMapPage implements DocumentPage {
    private static final String ACTIONS = "actions";
    private static final Map<String, List<String>> USUAL = Map.of(
            "left", List.of("A", "ArrowLeft", "PadLeft"),
            "right", List.of("D", "ArrowRight", "PadRight"),
            "up", List.of("W", "ArrowUp", "PadUp"),
            "down", List.of("S", "ArrowDown", "PadDown"),
            "jump", List.of("Space", "PadA"),
            "fire", List.of("X", "PadX"));

    private final OpenProject project;
    private final Div list = new Div();
    private final Div page;
    private @Nullable InputMapFile shown;

    private record Captured(String binding) {}

    private InputMapPage(OpenProject project) {
        this.project = project;
        Div tools = Layouts.div(
                "strip ruled document-tools",
                Layouts.span("muted grow clip", text("input.advice")),
                Buttons.plain("plus", text("input.add"), this::askForAction));
        page = Layouts.div("panel", tools, Layouts.div("scroll", list));
        page.addClassName("input-map-page");
        page.setEnabled(project.canEdit());
    }

    public static void install(Workbench workbench) {
        OpenProject project = workbench.project();
        workbench.documents().addKind(new DocumentKind(ResPath.INPUT_MAP::equals, path -> new InputMapPage(project)));
        workbench.addToMenu(Action.of(text("input.title"), "gamepad-2", () -> {
                    if (!project.files().exists(ResPath.INPUT_MAP)) {
                        project.change(
                                text("input.title"),
                                draft -> draft.writeText(ResPath.INPUT_MAP, InputMapFile.EMPTY_TEXT));
                    }
                    workbench.documents().open(ResPath.INPUT_MAP);
                })
                .when(() -> project.canEdit() || project.files().exists(ResPath.INPUT_MAP)));
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void show(ResPath path) {
        InputMapFile map = InputMapFile.load(project.files());
        if (map.equals(shown)) {
            return;
        }
        shown = map;
        list.removeAll();
        map.problems()
                .forEach(problem ->
                        list.add(Layouts.notice(problem.isError() ? "error" : "warning", problem.toString())));
        map.actions().forEach((action, bindings) -> list.add(row(action, bindings)));
        if (map.actions().isEmpty()) {
            list.add(Layouts.emptyState(
                    "gamepad-2", text("input.none"), Buttons.plain(text("input.usual"), this::addUsual)));
        }
    }

    private void addUsual() {
        edit(map -> {
            TomlDocument filled = map;
            for (String action : USUAL.keySet().stream().sorted().toList()) {
                filled = filled.with(List.of(ACTIONS, action), TomlValue.strings(requireNonNull(USUAL.get(action))));
            }
            return filled;
        });
    }

    private Component row(String action, List<String> bindings) {
        Div chips = Layouts.div("row grow");
        for (String binding : bindings) {
            Runnable remove = () -> rebind(
                    action,
                    old -> old.stream()
                            .filter(other -> !other.equalsIgnoreCase(binding))
                            .toList());
            chips.add(Layouts.div(
                    "row chip", new Span(binding), Buttons.tool("x", text("input.unbind", binding, action), remove)));
        }
        chips.add(Buttons.tool("plus", text("input.bind", action), () -> askForKey(action)));
        return Layouts.div(
                "row input-action",
                Layouts.span("clip", action),
                chips,
                Buttons.tool("pencil", text("input.rename", action), () -> askForName(action)),
                Buttons.tool(
                        "trash",
                        text("input.remove", action),
                        () -> edit(map -> map.without(List.of(ACTIONS, action)))));
    }

    private void askForAction() {
        FormDialog.prompt(text("input.add"), text("dashboard.name"), "", text("input.add"), name -> {
            requireFree(name);
            edit(map -> map.with(List.of(ACTIONS, name), TomlValue.array()));
            askForKey(name);
        });
    }

    private void askForName(String action) {
        FormDialog.prompt(
                text("input.rename", action), text("dashboard.name"), action, text("dashboard.rename"), name -> {
                    if (!name.equals(action)) {
                        requireFree(name);
                        edit(map -> map.with(
                                        List.of(ACTIONS, name),
                                        map.at(List.of(ACTIONS, action)).value())
                                .without(List.of(ACTIONS, action)));
                    }
                });
    }

    private void requireFree(String name) {
        if (name.isEmpty()) {
            throw Refusal.invalid(text("input.noName"));
        }
        if (InputMapFile.load(project.files()).actions().containsKey(name)) {
            throw Refusal.invalid(text("file.taken", name));
        }
    }

    private void askForKey(String action) {
        Consumer<String> bind = binding -> {
            if (Key.chord(binding) == null) {
                throw Refusal.invalid(text("input.unknownKey", binding));
            }
            rebind(
                    action,
                    old -> Stream.concat(old.stream(), Stream.of(binding))
                            .distinct()
                            .toList());
        };
        HtmlContainer capture = Layouts.element("pitelier-key-capture");
        FormDialog dialog = new FormDialog(text("input.bind", action), capture);
        Events.on(capture, "key-captured", Captured.class, captured -> {
            if (dialog.attempt(() -> bind.accept(captured.binding()))) {
                dialog.close();
            }
        });
        dialog.getFooter().add(Buttons.plain("gamepad-2", text("input.fromList"), () -> {
            dialog.close();
            Picker picker = new Picker();
            Arrays.asList(Key.values())
                    .reversed()
                    .forEach(key -> picker.add(
                            new Icon("keyboard", "muted"), key.fileName(), "", () -> bind.accept(key.fileName())));
            picker.open(text("input.bind", action));
        }));
        dialog.show();
    }

    private void rebind(String action, UnaryOperator<List<String>> change) {
        List<String> path = List.of(ACTIONS, action);
        edit(map -> map.with(path, TomlValue.strings(change.apply(map.at(path).texts()))));
    }

    private void edit(UnaryOperator<TomlDocument> change) {
        project.editToml(text("input.title"), ResPath.INPUT_MAP, change);
    }
}
