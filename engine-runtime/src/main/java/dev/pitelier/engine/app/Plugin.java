package dev.pitelier.engine.app;

/** A feature of the engine. */
@FunctionalInterface
public interface Plugin {
    /**
     * Declares the feature's resources, systems and script API. It is also called just to learn the schema, so it must
     * be quick and keep no state: that belongs in resources, which are made when the app is built.
     */
    void install(AppBuilder app);
}
