package dev.pitelier.ui.workbench;

import com.vaadin.flow.component.tabs.Tab;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.project.FileIcons;
import dev.pitelier.ui.project.FilesChanged;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.TabGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One half of the split view: tabs of files, which follow moves and close when their file goes. */
final class DocumentTabs {
    final TabGroup group;
    private final List<Open> open = new ArrayList<>();
    private final Runnable changed;

    static final class Open {
        ResPath path;
        final DocumentPage page;
        final Tab tab;

        private Open(ResPath path, DocumentPage page, Tab tab) {
            this.path = path;
            this.page = page;
            this.tab = tab;
        }

        boolean isText() {
            return page instanceof TextPage;
        }
    }

    /** @param changed runs when tabs open or close, or another comes to the front */
    DocumentTabs(String label, Runnable changed) {
        this.changed = changed;
        group = Layouts.styled(new TabGroup(label), "documents");
        group.onSelect(this::showFront);
    }

    List<Open> all() {
        return List.copyOf(open);
    }

    Optional<Open> find(ResPath path, boolean asText) {
        return open.stream()
                .filter(each -> each.path.equals(path) && each.isText() == asText)
                .findFirst();
    }

    Optional<Open> front() {
        return open.stream().filter(each -> group.isSelected(each.tab)).findFirst();
    }

    Open add(ResPath path, DocumentPage page) {
        Icon icon = page instanceof TextPage && path.kind() != FileKind.SCRIPT
                ? new Icon("file-text", "muted")
                : FileIcons.of(path);
        Open added = new Open(path, page, group.addPage(icon, path.name(), page.component()));
        added.tab.getElement().setAttribute("title", path.path());
        TabGroup.makeClosable(added.tab, () -> close(added));
        open.add(added);
        return added;
    }

    void bringForward(Open document) {
        group.select(document.tab);
        showFront();
    }

    void close(Open document) {
        if (open.remove(document)) {
            document.page.closed(document.path);
            group.removeTab(document.tab);
            showFront();
        }
    }

    void follow(FilesChanged change, ProjectFiles files) {
        for (Open document : open) {
            ResPath to = change.moved().get(document.path);
            if (to != null) {
                document.path = to;
                document.page.moved(to);
                document.tab.getElement().setAttribute("title", to.path());
                TabGroup.retitle(document.tab, to.name());
            }
        }
        all().stream().filter(document -> !files.exists(document.path)).forEach(this::close);
        front().ifPresent(document -> document.page.show(document.path));
        if (!change.moved().isEmpty()) {
            changed.run();
        }
    }

    private void showFront() {
        front().ifPresent(document -> document.page.show(document.path));
        changed.run();
    }
}
