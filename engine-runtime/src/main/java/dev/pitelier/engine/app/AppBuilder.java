package dev.pitelier.engine.app;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** What plugins declare themselves to. A resource is one object, found by its class. */
public final class AppBuilder {
    private final Map<Class<?>, Provider> providers = new LinkedHashMap<>();
    private final List<List<ScheduledSystem>> stages = new ArrayList<>();

    public AppBuilder() {
        for (int i = Stage.values().length; i > 0; i--) {
            stages.add(new ArrayList<>());
        }
    }

    public AppBuilder add(Plugin plugin) {
        plugin.install(this);
        return this;
    }

    /** Provides a resource that exists already. */
    public <T> AppBuilder insert(Class<T> type, T resource) {
        Provider provider = new Provider(null, false);
        provider.value = resource;
        return register(type, provider);
    }

    /** Provides a resource that is made when the app is built, before any scene loads. */
    public <T> AppBuilder provide(Class<T> type, Function<App, T> factory) {
        return register(type, new Provider(factory, true));
    }

    /** Provides a resource that is made at first use, so that a game that never asks for it pays nothing. */
    public <T> AppBuilder provideLazily(Class<T> type, Function<App, T> factory) {
        return register(type, new Provider(factory, false));
    }

    /** Promises a resource that arrives later, through {@link App#fulfil}. Systems that need it wait until then. */
    public AppBuilder promise(Class<?> type) {
        return register(type, new Provider(null, false));
    }

    /** A resource that plugins fill together while they install. The first to ask makes it. */
    public <T> T shared(Class<T> type, Supplier<T> maker) {
        if (!providers.containsKey(type)) {
            insert(type, maker.get());
        }
        return type.cast(Objects.requireNonNull(Objects.requireNonNull(providers.get(type)).value));
    }

    /** Starts a system, which errors call by this name. */
    public SystemBuilder system(String name, Stage stage) {
        return new SystemBuilder(name, stages.get(stage.ordinal())::add);
    }

    /**
     * Checks every system's needs and makes the eager resources. A builder builds one app.
     *
     * @throws AppException naming the system and the resource, when a need has no provider
     */
    public App build() {
        for (List<ScheduledSystem> stage : stages) {
            for (ScheduledSystem system : stage) {
                checkNeeds(system);
            }
        }
        App app = new App(providers, stages);
        for (Map.Entry<Class<?>, Provider> entry : providers.entrySet()) {
            if (entry.getValue().eager) {
                app.get(entry.getKey());
            }
        }
        return app;
    }

    private void checkNeeds(ScheduledSystem system) {
        for (Class<?> need : system.needs) {
            if (!providers.containsKey(need)) {
                throw new AppException("The system \"" + system.name + "\" needs " + need.getSimpleName()
                        + ", which no plugin provides. Add the plugin that does, or promise the resource.");
            }
        }
    }

    private AppBuilder register(Class<?> type, Provider provider) {
        if (providers.put(type, provider) != null) {
            throw new AppException("Two plugins provide " + type.getSimpleName() + ". Remove one of them.");
        }
        return this;
    }
}
