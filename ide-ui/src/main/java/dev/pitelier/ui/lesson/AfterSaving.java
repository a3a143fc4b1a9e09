package dev.pitelier.ui.lesson;

import com.vaadin.flow.component.Component;
import dev.pitelier.ui.widgets.Refusals;

/** Typing reaches the server by another road than a click does, so work on the files must wait for it. */
final class AfterSaving {
    private AfterSaving() {}

    static void run(Component within, Runnable work) {
        within.getElement().executeJs("return window.pitelierLesson.settled()").then(saved -> Refusals.shown(work));
    }
}
