package dev.pitelier.ui.search;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.search.Search;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.project.FileIcons;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;

/** Finds text in every script, scene and setting. */
public final class SearchPanel extends Div {
    private static final int TYPING_PAUSE_MILLIS = 200;

    private final OpenProject project;
    private final Navigator navigator;
    private final Input query = Layouts.filter(text("search.field"));
    private final Span summary = Layouts.span("muted", "");
    private final Div results = Layouts.div("scroll");
    private final Checkbox matchCase = new Checkbox(text("search.case"));
    private final Checkbox wholeWord = new Checkbox(text("search.word"));

    private SearchPanel(OpenProject project, Navigator navigator) {
        this.project = project;
        this.navigator = navigator;
        addClassNames("panel", "search-panel");
        query.setValueChangeMode(ValueChangeMode.LAZY);
        query.setValueChangeTimeout(TYPING_PAUSE_MILLIS);
        query.addValueChangeListener(change -> search());
        query.getElement().addEventListener("keydown", key -> search()).setFilter("event.key === 'Enter'");
        List.of(matchCase, wholeWord).forEach(option -> option.addValueChangeListener(change -> search()));
        summary.getElement().setAttribute("role", "status");
        add(Layouts.div("row", query, matchCase, wholeWord, summary), results);
    }

    public static void install(Workbench workbench) {
        SearchPanel search = new SearchPanel(workbench.project(), workbench.documents());
        Workbench.Panel panel = workbench.addPanel("search", text("search.title"), search);
        workbench.addToMenu(Action.of(text("search.field"), "search", () -> {
                    panel.show();
                    search.query.focus();
                })
                .keys("Ctrl+Shift+F"));
    }

    private void search() {
        results.removeAll();
        if (query.getValue().isBlank()) {
            summary.setText("");
            return;
        }
        List<Search.Match> matches =
                new Search(query.getValue(), matchCase.getValue(), wholeWord.getValue()).in(project.files());
        summary.setText(
                matches.size() < Search.MAX_MATCHES
                        ? text("search.found", matches.size())
                        : text("search.many", matches.size()));
        matches.forEach(match -> results.add(entry(match)));
    }

    private Component entry(Search.Match match) {
        String line = match.excerpt();
        int end = Math.min(line.length(), match.excerptStart() + match.length());
        Div excerpt = Layouts.div(
                "entry-code grow",
                new Text(line.substring(0, match.excerptStart()).stripLeading()),
                Layouts.element("mark", new Text(line.substring(match.excerptStart(), end))),
                new Text(line.substring(end)));
        return Buttons.button(
                "entry",
                () -> navigator.openText(match.path(), match.line(), match.column()),
                FileIcons.of(match.path()).create(),
                excerpt,
                Layouts.span("muted", match.path().path() + ":" + match.line()));
    }
}
