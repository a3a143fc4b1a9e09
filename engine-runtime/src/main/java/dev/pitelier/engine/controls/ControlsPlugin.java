package dev.pitelier.engine.controls;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.graphics.RoundedBoxes;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.text.Fonts;
import java.util.List;

/** Lays out, works and draws the controls. */
public final class ControlsPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Layout.class, Layout::new)
                .provide(Typing.class, Typing::new)
                .provide(Focus.class, Focus::new)
                .provide(Interaction.class, Interaction::new)
                .provide(Questions.class, Questions::new)
                .provide(Brushes.class, ControlsPlugin::addPainters);
        app.system("place controls for input", Stage.INPUT).run(Layout.class, Layout::update);
        app.system("work widgets", Stage.INPUT).run(Interaction.class, Interaction::run);
        app.system("ask", Stage.CLEAN_UP).run(Questions.class, Questions::showNext);
        app.system("place controls", Stage.PREPARE).run(Layout.class, Layout::update);

        ScriptApi api = ScriptApi.of(app);
        for (NodeType type : List.of(
                Controls.LABEL,
                Widgets.BUTTON,
                Controls.PANEL,
                Controls.PROGRESS_BAR,
                Widgets.SLIDER,
                Widgets.TEXT_INPUT,
                Containers.ROW,
                Containers.COLUMN)) {
            api.nodeType(type);
        }
        api.nodeType(Widgets.WIDGET)
                .since(ApiLevel.ONE)
                .procedure(
                        "grab_focus()",
                        "Lets keys and gamepads work it.",
                        call -> call.get(Focus.class).give(call.node()))
                .procedure("release_focus()", "Gives the focus up, if it has it.", call -> {
                    if (call.node().bool(Widgets.FOCUSED)) {
                        call.get(Focus.class).give(null);
                    }
                });
        api.objectType(Questions.CLASS_NAME, "Await it for the player's answer.");
        api.module()
                .since(ApiLevel.ONE)
                .function(
                        "ask(prompt: str, default: str = \"\") -> Awaitable[str]",
                        "Asks the player for a line of text, while the game goes on: name = await pite.ask(\"Name?\").",
                        call -> call.get(Questions.class).ask(call.text(0), call.text(1)));
    }

    private static Brushes addPainters(App app) {
        Pictures pictures = app.get(Pictures.class);
        Brushes brushes = new Brushes(app.get(Fonts.class), pictures, new RoundedBoxes(pictures.newTexture()));
        Typing typing = app.get(Typing.class);
        Drawing drawing = app.get(Drawing.class);
        drawing.paint(Controls.LABEL, node -> new LabelPainter(node, brushes));
        drawing.paint(Controls.PANEL, node -> new FacePainter(node, Controls.PANEL_SKIN, brushes));
        drawing.paint(Controls.PROGRESS_BAR, node -> new GaugePainter(node, Controls.PROGRESS, brushes));
        drawing.paint(Widgets.BUTTON, node -> new ButtonPainter(node, brushes));
        drawing.paint(Widgets.SLIDER, node -> new GaugePainter(node, Widgets.SLIDE, brushes));
        drawing.paint(Widgets.TEXT_INPUT, node -> new TextInputPainter(node, brushes, typing));
        return brushes;
    }
}
