package dev.pitelier.engine.app;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Declares one system. It joins its stage when one of the {@code run} methods is called. */
public final class SystemBuilder {
    private final String name;
    private final Consumer<ScheduledSystem> stage;
    private final List<Class<?>> needs = new ArrayList<>();
    private Predicate<App> condition = app -> true;

    SystemBuilder(String name, Consumer<ScheduledSystem> stage) {
        this.name = name;
        this.stage = stage;
    }

    /** Names resources that it uses. The build fails if nothing provides one; the system waits while one is late. */
    public SystemBuilder needs(Class<?>... resources) {
        Collections.addAll(needs, resources);
        return this;
    }

    /** Runs it only while the condition holds. Several conditions must all hold. */
    public SystemBuilder when(Predicate<App> runCondition) {
        Predicate<App> earlier = condition;
        condition = app -> earlier.test(app) && runCondition.test(app);
        return this;
    }

    /** Runs the work every time its stage does. */
    public void run(Consumer<App> work) {
        add(app -> {
            work.accept(app);
            return ScheduledSystem.Outcome.AGAIN;
        });
    }

    /** Runs a method of one resource, which the system thereby needs. */
    public <T> void run(Class<T> resource, Consumer<T> work) {
        needs(resource).run(app -> work.accept(app.get(resource)));
    }

    /** Runs the work every time its stage does, until it answers true. */
    public void runUntilDone(Predicate<App> work) {
        add(app -> work.test(app) ? ScheduledSystem.Outcome.RETIRE : ScheduledSystem.Outcome.AGAIN);
    }

    /** Runs work that may answer {@link Progress#WAITING}, which holds up the frame until the platform resumes it. */
    public void runResumable(Function<App, Progress> work) {
        add(app -> work.apply(app) == Progress.WAITING ? ScheduledSystem.Outcome.WAIT : ScheduledSystem.Outcome.AGAIN);
    }

    private void add(Function<App, ScheduledSystem.Outcome> work) {
        stage.accept(new ScheduledSystem(name, List.copyOf(needs), condition, work));
    }
}
