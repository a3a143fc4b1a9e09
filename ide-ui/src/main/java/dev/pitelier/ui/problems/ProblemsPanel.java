package dev.pitelier.ui.problems;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.session.ProjectEvent;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every problem of the project, each leading to its place. */
public final class ProblemsPanel extends Div {
    private static final int MOST_SHOWN = 200;

    private final Workbench workbench;
    private @Nullable List<Problem> shown;

    private ProblemsPanel(Workbench workbench) {
        this.workbench = workbench;
        addClassNames("scroll", "problems-panel");
    }

    public static void install(Workbench workbench) {
        ProblemsPanel list = new ProblemsPanel(workbench);
        Workbench.Panel panel = workbench.addPanel("triangle-alert", text("problems.title"), list);
        Consumer<List<Problem>> show = problems -> {
            list.show(problems);
            panel.setCount(
                    problems.stream().filter(problem -> !problem.isUnusedFile()).count(),
                    problems.stream().anyMatch(Problem::isError) ? "error" : "warning");
        };
        workbench.project().on(ProjectEvent.ProblemsChanged.class, changed -> show.accept(changed.problems()));
        show.accept(workbench.project().session().problems());
    }

    private void show(List<Problem> problems) {
        if (problems.equals(shown)) {
            return;
        }
        shown = problems;
        removeAll();
        List<Problem> faults =
                problems.stream().filter(problem -> !problem.isUnusedFile()).toList();
        faults.stream().limit(MOST_SHOWN).forEach(problem -> add(entry(problem)));
        if (faults.isEmpty()) {
            add(Layouts.note(text("problems.none")));
        } else if (faults.size() > MOST_SHOWN) {
            add(Layouts.note(text("problems.more", faults.size() - MOST_SHOWN)));
        }
        if (faults.size() < problems.size()) {
            add(unused(problems.stream()
                    .filter(Problem::isUnusedFile)
                    .limit(MOST_SHOWN)
                    .toList()));
        }
    }

    /** One quiet line for all, since adding art before using it is no mistake. */
    private Component unused(List<Problem> files) {
        Div line = Layouts.div("unused-files", Layouts.span("muted", text("problems.unused")));
        for (Problem file : files) {
            NativeButton link = Buttons.button(
                    "link",
                    () -> open(file.location()),
                    new Span(file.location().toString()));
            link.setTitle(file.fix());
            line.add(link);
        }
        return line;
    }

    private Component entry(Problem problem) {
        Icon icon = problem.isError() ? new Icon("circle-x", "error") : new Icon("triangle-alert", "warning");
        String message = problem.message().isEmpty()
                ? ""
                : problem.message().substring(0, 1).toUpperCase(Locale.ROOT)
                        + problem.message().substring(1);
        // The checker's advice is a command, and nobody here has a terminal.
        boolean mends = problem.isStaleManifest() && workbench.project().canEdit();
        String fix = mends ? text("problems.clickToUpdate") : problem.fix();
        Div words = Layouts.div("grow", new Span(fix.isEmpty() ? message : message + ". "), Layouts.span("muted", fix));
        NativeButton entry = Buttons.button(
                "entry",
                mends ? this::updateManifest : () -> open(problem.location()),
                icon.create(),
                words,
                Layouts.span("muted", problem.location().toString()));
        entry.setTitle(problem.source());
        return entry;
    }

    private void updateManifest() {
        workbench.project().change(text("problems.updateManifest"), draft -> Registry.update(draft, Set.of()));
    }

    /** A problem with a node selects it, so that it can be mended in the inspector. */
    private void open(Location place) {
        String file = place.file();
        ResPath path = file == null ? ResPath.SETTINGS : ResPath.of(file);
        String node = place.node();
        if (node != null && path.kind() == FileKind.SCENE) {
            workbench.documents().open(path);
            workbench.scene().select(List.of(node), this);
            if (!workbench.scene().selection().isEmpty()) {
                return;
            }
        }
        if (place.line() > 0) {
            workbench.documents().openText(path, place.line(), place.column());
        } else {
            workbench.documents().open(path);
        }
    }
}
