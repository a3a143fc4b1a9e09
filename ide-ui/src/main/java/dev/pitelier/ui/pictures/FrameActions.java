package dev.pitelier.ui.pictures;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Paragraph;
import dev.pitelier.assets.pictures.Picture;
import dev.pitelier.assets.pictures.Sheet;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.ide.pictures.Pictures;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Carries out what the strip of frames asks for. Each is one step to undo, in the picture and its atlas together. */
final class FrameActions {
    enum Kind {
        ADD,
        COPY,
        MOVE,
        REMOVE,
        SPEED,
        ANIMATION,
        RESIZE
    }

    /** @param value the places to move by, or the frames a second */
    record Request(Kind action, Sheet.Place place, double value) {}

    private final OpenProject project;
    private final Supplier<ResPath> image;
    private final Consumer<Sheet.Place> show;

    FrameActions(OpenProject project, Supplier<ResPath> image, Consumer<Sheet.Place> show) {
        this.project = project;
        this.image = image;
        this.show = show;
    }

    void carryOut(Request request) {
        Sheet.Place place = request.place();
        project.catchUp();
        switch (request.action()) {
            case ADD, COPY ->
                changeAndShow(text("atlas.addFrame"), sheet -> sheet.addFrame(place, request.action() == Kind.COPY));
            case MOVE ->
                changeAndShow(text("picture.moveFrame"), sheet -> sheet.moveFrame(place, (int) request.value()));
            case REMOVE -> change(text("picture.removeFrame"), sheet -> sheet.removeFrame(place));
            case SPEED -> change(text("picture.speed"), sheet -> sheet.setSpeed(place.animation(), request.value()));
            case ANIMATION -> askForAnimation(place);
            case RESIZE -> askForSize(place);
        }
    }

    private void askForAnimation(Sheet.Place from) {
        FormDialog.prompt(
                text("atlas.newAnimation"),
                text("dashboard.name"),
                Names.free("walk", atlas().animations().keySet()),
                text("file.create"),
                name -> changeAndShow(text("atlas.newAnimation"), sheet -> sheet.addAnimation(name, from)));
    }

    private void askForSize(Sheet.Place place) {
        Picture whole = Pictures.of(project.session()).read(project.files(), image.get());
        Map<String, AtlasData.Frame> frames = atlas().frames();
        AtlasData.Frame now = frames.getOrDefault(
                place.frame(),
                frames.values().stream().findFirst().orElse(new AtlasData.Frame(0, 0, whole.width(), whole.height())));
        var size = new SizeFields(now.width(), now.height());
        String advice = frames.isEmpty() ? text("picture.resizeAdvice") : text("picture.resizeFramesAdvice");
        new FormDialog(text("picture.resize"), size, Layouts.styled(new Paragraph(advice), "muted"))
                .ask(text("picture.resize"), () -> {
                    int width = size.width();
                    int height = size.height();
                    change(text("picture.resize"), sheet -> sheet.resize(width, height));
                });
    }

    private AtlasData atlas() {
        ResPath path = Sheet.atlasOf(image.get());
        return project.files().exists(path) ? project.atlas(path) : new AtlasData("", Map.of(), Map.of());
    }

    private void changeAndShow(String label, Function<Sheet, Sheet.Place> change) {
        var result = new CompletableFuture<Sheet.Place>();
        change(label, sheet -> result.complete(change.apply(sheet)));
        show.accept(result.join());
    }

    private void change(String label, Consumer<Sheet> change) {
        ResPath path = image.get();
        project.change(label, draft -> change.accept(new Sheet(draft, path)));
    }
}
