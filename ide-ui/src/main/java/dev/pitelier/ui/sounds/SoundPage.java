package dev.pitelier.ui.sounds;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.sounds.EffectFile;
import dev.pitelier.ui.project.FileIcons;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.DocumentKind;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Workbench;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sound-effect maker for a WAV that it made, and a player for any other sound and for viewers. */
public final class SoundPage implements DocumentPage {
    private final OpenProject project;
    private final Div page = Layouts.div("panel");
    private final Div call = Layouts.div("row");
    private @Nullable HtmlContainer maker;
    private ResPath path;
    private String address = "";
    private int turn;

    /** @param turn how many of the maker's changes these settings have seen */
    private record Stored(String settings, int turn) {}

    private record Saved(int turn) {}

    private SoundPage(OpenProject project, ResPath opened) {
        this.project = project;
        path = opened;
    }

    public static void install(Workbench workbench) {
        workbench
                .documents()
                .addKind(DocumentKind.of(FileKind.SOUND, path -> new SoundPage(workbench.project(), path)));
    }

    /** Asks for a name. The browser makes the sound, as it does every later version of it. */
    public static void askNew(OpenProject project, String suggested, Consumer<ResPath> made) {
        FilePrompts.askNew(
                project,
                text("sound.new"),
                suggested,
                path -> UI.getCurrent()
                        .getPage()
                        .executeJs("return window.pitelier.newSound($0)", path.path())
                        .then(Boolean.class, saved -> {
                            project.catchUp();
                            if (project.files().exists(path)) {
                                made.accept(path);
                            }
                        }));
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void moved(ResPath to) {
        path = to;
        if (maker != null) {
            maker.getElement().setAttribute("path", to.path());
        }
    }

    @Override
    public void show(ResPath shown) {
        if (!project.addressOf(shown).equals(address)) {
            refresh();
        }
    }

    private void refresh() {
        address = project.addressOf(path);
        String line = "pite.play(\"" + path + "\")";
        call.removeAll();
        call.add(
                Layouts.styled(new Code(line), "clip"),
                Buttons.tool("copy", text("preview.copyCall"), () -> Browser.copy(line)));
        new Findings()
                .or(Optional.<String>empty(), () -> EffectFile.settings(project.files(), path))
                .filter(settings -> project.canEdit())
                .ifPresentOrElse(this::showMaker, this::showPlayer);
    }

    private void showMaker(String settings) {
        if (maker == null) {
            turn = 0;
            maker = Layouts.element("pitelier-sound-maker");
            maker.getElement().setAttribute("path", path.path());
            Events.on(maker, "sound-saved", Saved.class, saved -> {
                turn = saved.turn();
                project.catchUp();
                refresh();
            });
            page.removeAll();
            page.add(Layouts.div("strip ruled document-tools", call), maker);
        }
        maker.getElement().setPropertyBean("stored", new Stored(settings, turn));
    }

    private void showPlayer() {
        maker = null;
        HtmlContainer player = Layouts.element("audio");
        player.getElement()
                .setAttribute("controls", true)
                .setAttribute("src", address)
                .setAttribute("aria-label", path.name());
        page.removeAll();
        page.add(Layouts.div("empty-state", FileIcons.of(path).create(), player, call));
    }
}
