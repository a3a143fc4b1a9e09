package dev.pitelier.ui.settings;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.fields.FileChoices;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.fields.StoredBinding;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.DocumentKind;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Workbench;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The project's settings. The engine's own come from the schema. */
public final class SettingsPage implements DocumentPage {
    private static final int LARGEST_WINDOW = 16_384;

    private final OpenProject project;
    private final Div page = Layouts.div("scroll settings-page");
    private final Div notices = new Div();
    private final List<PropertyRow> rows = new ArrayList<>();

    private SettingsPage(OpenProject project) {
        this.project = project;
        TomlDocument.parse(
                ResPath.SETTINGS.path(),
                Diagnostic.Kind.MANIFEST,
                project.files().text(ResPath.SETTINGS));
        page.add(notices);
        page.setEnabled(project.canEdit());
        Map<String, PropertyGroup> groups = new LinkedHashMap<>();
        for (Property setting : Stream.concat(general().stream(), project.catalog().schema().settings().stream())
                .toList()) {
            PropertyRow row = new PropertyRow(setting, new FileChoices(project), binding(setting));
            rows.add(row);
            groups.computeIfAbsent(
                            keys(setting).getFirst(),
                            table -> new PropertyGroup(new Icon("settings", "muted"), PropertyRow.labelOf(table)))
                    .addRows(Layouts.div("setting", row, Layouts.span("muted", setting.doc())));
        }
        groups.values().forEach(page::add);
    }

    public static void install(Workbench workbench) {
        workbench
                .documents()
                .addKind(new DocumentKind(ResPath.SETTINGS::equals, path -> new SettingsPage(workbench.project())));
        workbench.addToMenu(Action.of(
                        text("settings.title"),
                        "settings",
                        () -> workbench.documents().open(ResPath.SETTINGS))
                .keys("Ctrl+,"));
    }

    private static List<Property> general() {
        Settings usual = Settings.DEFAULT;
        return List.of(
                Property.text("project.name", usual.name()).describedAs(text("settings.name")),
                Property.text("project.author", "").describedAs(text("settings.author")),
                Property.text("project.main_scene", usual.mainScene())
                        .hinted(Hint.SCENE)
                        .describedAs(text("settings.mainScene")),
                Property.text("project.icon", "").hinted(Hint.IMAGE).describedAs(text("settings.icon")),
                Property.integer("project.window_width", usual.windowWidth())
                        .between(1, LARGEST_WINDOW)
                        .describedAs(text("settings.width")),
                Property.integer("project.window_height", usual.windowHeight())
                        .between(1, LARGEST_WINDOW)
                        .describedAs(text("settings.height")));
    }

    private static List<String> keys(Property setting) {
        return List.of(setting.name().split("\\."));
    }

    private PropertyRow.Binding binding(Property setting) {
        Supplier<Optional<TomlValue>> stored =
                () -> Optional.of(project.catalog().settings().document().at(keys(setting)))
                        .filter(TomlNode::exists)
                        .map(TomlNode::value);
        String label = text("field.set", PropertyRow.labelOf(setting.name()));
        return new StoredBinding(
                setting,
                stored,
                value -> project.editToml(
                        label,
                        ResPath.SETTINGS,
                        settings -> value.map(set -> settings.with(keys(setting), set))
                                .orElseGet(() -> settings.without(keys(setting)))));
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void show(ResPath path) {
        rows.forEach(PropertyRow::refresh);
        notices.removeAll();
        project.catalog().problems().stream()
                .filter(Diagnostic::isError)
                .forEach(problem -> notices.add(Layouts.notice("error", problem.toString())));
        if (project.catalog().settings().apiLevel() < ApiLevel.CURRENT) {
            notices.add(Layouts.notice(
                    "muted",
                    text("settings.older"),
                    Buttons.plain(
                            text("settings.upgrade"),
                            () -> project.editToml(
                                    text("settings.upgrade"),
                                    path,
                                    settings -> settings.with(List.of("project", "pitelier_api"), TomlValue.of((long)
                                            ApiLevel.CURRENT))))));
        }
    }
}
