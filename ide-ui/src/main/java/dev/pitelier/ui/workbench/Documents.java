package dev.pitelier.ui.workbench;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.tabs.Tab;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.TabGroup;
import dev.pitelier.ui.widgets.Toasts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The open files, in tabs, with a second group of tabs to the side. */
public final class Documents implements Navigator {
    private final OpenProject project;
    private final List<DocumentKind> kinds = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Map<Component, Tab> sidePages = new HashMap<>();
    private final DocumentTabs main = new DocumentTabs(text("documents.main"), this::changed);
    private final DocumentTabs side = new DocumentTabs(text("documents.side"), this::changed);
    private final Component splitter = Layouts.splitter("side", true, true);
    private final Div nothingOpen = Layouts.div("panel documents");

    Documents(OpenProject project) {
        this.project = project;
        side.group.addClassName("dock-side");
        project.onChange(change -> List.of(main, side).forEach(tabs -> tabs.follow(change, project.files())));
        changed();
    }

    Component[] components() {
        return new Component[] {nothingOpen, main.group, splitter, side.group};
    }

    public void addKind(DocumentKind kind) {
        kinds.addFirst(kind);
    }

    /** Runs when tabs open or close, or another comes to the front. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The file in front of the main group. */
    public Optional<ResPath> front() {
        return main.front().map(document -> document.path);
    }

    public boolean isTextInFront() {
        return main.front().filter(DocumentTabs.Open::isText).isPresent();
    }

    @Override
    public void open(ResPath path) {
        requireFile(path);
        Optional<DocumentKind> kind =
                kinds.stream().filter(each -> each.accepts().test(path)).findFirst();
        if (kind.isEmpty()) {
            openText(path, 0, 0);
            return;
        }
        try {
            main.bringForward(main.find(path, false)
                    .orElseGet(() -> main.add(path, kind.get().open().apply(path))));
        } catch (ProblemException broken) {
            Toasts.problem(broken.diagnostic().toString());
            openText(
                    path,
                    broken.diagnostic().location().line(),
                    broken.diagnostic().location().column());
        }
    }

    @Override
    public void openText(ResPath path, int line, int column) {
        showText(tabsFor(path), path).goTo(line, column);
    }

    /** Brings a file's text to the front, but leaves the keyboard where it is: a player may be holding keys down. */
    public void showText(ResPath path) {
        showText(tabsFor(path), path);
    }

    private DocumentTabs tabsFor(ResPath path) {
        return main.find(path, true).isEmpty() && side.find(path, true).isPresent() ? side : main;
    }

    private TextPage showText(DocumentTabs tabs, ResPath path) {
        requireFile(path);
        DocumentTabs.Open document = tabs.find(path, true).orElseGet(() -> tabs.add(path, new TextPage(path)));
        tabs.bringForward(document);
        return (TextPage) document.page;
    }

    /** Shows something that is not a file, such as the manual, in a tab at the side. */
    public void showAtSide(Icon icon, String title, Component page) {
        side.group.select(sidePages.computeIfAbsent(page, added -> {
            Tab tab = side.group.addPage(icon, title, page);
            TabGroup.makeClosable(tab, () -> {
                sidePages.remove(page);
                side.group.removeTab(tab);
                changed();
            });
            return tab;
        }));
        changed();
    }

    void splitFront() {
        front().ifPresent(path -> showText(side, path).goTo(0, 0));
    }

    void closeFront() {
        main.front().ifPresent(main::close);
    }

    void cycle(int step) {
        List<DocumentTabs.Open> all = main.all();
        main.front()
                .ifPresent(front -> main.bringForward(all.get(Math.floorMod(all.indexOf(front) + step, all.size()))));
    }

    List<ResPath> paths() {
        return main.all().stream().map(document -> document.path).distinct().toList();
    }

    void addTools(Component... tools) {
        main.group.addTools(tools);
    }

    void showWhenEmpty(Component advice) {
        nothingOpen.add(advice);
    }

    private void requireFile(ResPath path) {
        if (!project.files().exists(path)) {
            throw Refusal.notFound(text("documents.missing", path.path()));
        }
    }

    private void changed() {
        nothingOpen.setVisible(main.group.isEmpty());
        main.group.setClassName("behind", main.group.isEmpty());
        side.group.setClassName("behind", side.group.isEmpty());
        splitter.setClassName("behind", side.group.isEmpty());
        listeners.forEach(Runnable::run);
    }
}
