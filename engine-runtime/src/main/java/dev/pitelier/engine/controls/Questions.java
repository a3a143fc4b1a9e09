package dev.pitelier.engine.controls;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.Completion;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;
import dev.pitelier.engine.view.Layers;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Shows the questions of {@code pite.ask} one at a time, as a dialog made of ordinary nodes. */
final class Questions implements TreeListener {
    static final String CLASS_NAME = "Question";

    private static final int TOP_LAYER = 1_000_000;

    /** The dialog is laid out for a window of this size, and scaled to the project's. */
    private static final double DESIGN_WIDTH = 800;

    private static final double DESIGN_HEIGHT = 600;

    /** What a script awaits. */
    static final class Question extends Completion {
        final String prompt;
        final String suggestion;

        Question(String prompt, String suggestion) {
            super(CLASS_NAME);
            this.prompt = prompt;
            this.suggestion = suggestion;
        }
    }

    private record Dialog(Question question, Node layer, Node input, Node button) {}

    private final Tree tree;
    private final Content content;
    private final ArrayDeque<Question> waiting = new ArrayDeque<>();
    private @Nullable Dialog open;

    Questions(App app) {
        tree = app.get(Tree.class);
        content = app.get(Content.class);
        tree.listen(this);
    }

    Question ask(String prompt, String suggestion) {
        Question question = new Question(prompt, suggestion);
        waiting.add(question);
        return question;
    }

    void showNext() {
        Node root = tree.root();
        if (open == null && root != null && !waiting.isEmpty()) {
            open = build(waiting.remove());
            tree.add(root, open.layer);
        }
    }

    @Override
    public void signalled(Node node, Signal signal, Object[] arguments) {
        Dialog dialog = open;
        if (dialog != null
                && ((signal.equals(Widgets.TEXT_SUBMITTED) && node.equals(dialog.input))
                        || (signal.equals(Widgets.PRESSED) && node.equals(dialog.button)))) {
            open = null;
            tree.queueFree(dialog.layer);
            dialog.question.complete(dialog.input.text(Widgets.INPUT_TEXT));
        }
    }

    /** A question goes with the scene that asked it. */
    @Override
    public void exiting(Node node) {
        if (open != null && node.equals(open.layer)) {
            open = null;
        }
    }

    private Dialog build(Question question) {
        String suffix = tree.nextIdSuffix();
        Node layer = tree.create(Layers.CANVAS_LAYER, "question" + suffix, "Question");
        layer.set(Layers.LAYER, TOP_LAYER);
        layer.set(Nodes.PROCESS_MODE, "always");

        Node shade = add(layer, Controls.PANEL, "Shade", suffix, 0, 0, 0);
        shade.set(Controls.ANCHOR, "fill");
        shade.set(Controls.COLOR, 0x00000088);
        shade.set(Controls.PANEL_SKIN.cornerRadius(), 0);

        // Above the middle, clear of a phone's keyboard.
        Settings settings = content.settings();
        double scale = Math.min(settings.windowWidth() / DESIGN_WIDTH, settings.windowHeight() / DESIGN_HEIGHT);
        Node panel = add(shade, Controls.PANEL, "Box", suffix, -80 * scale, 480, 240);
        panel.set(Nodes.SCALE, scale, scale);

        Node prompt = add(panel, Controls.LABEL, "Prompt", suffix, -64, 432, 80);
        prompt.set(Controls.LABEL_TEXT, question.prompt);
        prompt.set(Controls.WRAP, true);

        Node input = add(panel, Widgets.TEXT_INPUT, "Answer", suffix, 8, 432, 48);
        input.set(Widgets.INPUT_TEXT, question.suggestion);
        input.set(Widgets.AUTOFOCUS, true);

        Node button = add(panel, Widgets.BUTTON, "Accept", suffix, 74, 140, 44);
        button.set(Widgets.BUTTON_TEXT, "OK");
        button.set(Controls.COLOR, 0x0369a1ff);
        return new Dialog(question, layer, input, button);
    }

    private Node add(Node parent, NodeType type, String name, String suffix, double y, double width, double height) {
        Node control = tree.create(type, "question_" + name + suffix, name);
        control.set(Nodes.POSITION, 0, y);
        control.set(Controls.SIZE, width, height);
        control.set(Controls.FONT_SIZE, 22);
        tree.add(parent, control);
        return control;
    }
}
