package dev.pitelier.engine.app;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** A system in its stage. */
final class ScheduledSystem {
    /** What a run asks of the schedule. */
    enum Outcome {
        AGAIN,
        RETIRE,
        WAIT
    }

    final String name;
    final List<Class<?>> needs;
    private final Predicate<App> condition;
    private final Function<App, Outcome> work;
    private boolean supplied;
    private boolean retired;

    ScheduledSystem(String name, List<Class<?>> needs, Predicate<App> condition, Function<App, Outcome> work) {
        this.name = name;
        this.needs = needs;
        this.condition = condition;
        this.work = work;
    }

    Progress run(App app) {
        if (retired || !isSupplied(app) || !condition.test(app)) {
            return Progress.DONE;
        }
        Outcome outcome = work.apply(app);
        retired = outcome == Outcome.RETIRE;
        return outcome == Outcome.WAIT ? Progress.WAITING : Progress.DONE;
    }

    private boolean isSupplied(App app) {
        for (int i = 0; !supplied && i < needs.size(); i++) {
            if (!app.has(needs.get(i))) {
                return false;
            }
        }
        supplied = true;
        return true;
    }
}
