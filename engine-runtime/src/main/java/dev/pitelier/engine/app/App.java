package dev.pitelier.engine.app;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A running set of plugins: their resources, their components, and their systems in stages. */
public final class App {
    private final Map<Class<?>, Provider> providers;
    private final List<List<ScheduledSystem>> stages;
    private final Map<Class<?>, Store<?>> storesByType = new HashMap<>();
    private final List<Store<?>> stores = new ArrayList<>();
    private final ArrayDeque<Runnable> commands = new ArrayDeque<>();
    private final Entities entities = new Entities();
    private int nextSystem;

    App(Map<Class<?>, Provider> providers, List<List<ScheduledSystem>> stages) {
        this.providers = providers;
        this.stages = stages;
    }

    /** Whether {@link #get} would give the resource now. */
    public boolean has(Class<?> type) {
        Provider provider = providers.get(type);
        return provider != null && provider.isAvailable();
    }

    /** The resource, or null when nothing provides it or it is late. */
    public <T> @Nullable T find(Class<T> type) {
        return has(type) ? get(type) : null;
    }

    /** The resource, made now if it is lazy. */
    @SuppressWarnings("unchecked") // Providers are registered under their own class.
    public <T> T get(Class<T> type) {
        Provider provider = providers.get(type);
        if (provider == null) {
            throw new AppException("No plugin provides " + type.getSimpleName() + ". Add the plugin that does.");
        }
        Object value = provider.value;
        return (T) (value != null ? value : make(type, provider));
    }

    private Object make(Class<?> type, Provider provider) {
        if (provider.factory == null) {
            throw new AppException(type.getSimpleName() + " has not arrived yet. List it in the system's needs.");
        }
        if (provider.making) {
            throw new AppException("Making " + type.getSimpleName() + " needs itself. Fetch one side at first use.");
        }
        provider.making = true;
        try {
            Object made = provider.factory.apply(this);
            provider.value = made;
            return made;
        } finally {
            provider.making = false;
        }
    }

    /** Keeps a promise made with {@link AppBuilder#promise}. */
    public <T> void fulfil(Class<T> type, T resource) {
        Provider provider = providers.get(type);
        if (provider == null || provider.isAvailable()) {
            throw new AppException(type.getSimpleName() + " is not awaited. Promise it when the plugin installs.");
        }
        provider.value = resource;
    }

    /** A new entity: a small number that components are stored under, and that is reused after it is destroyed. */
    public int createEntity() {
        return entities.create();
    }

    /** Removes an entity from every store. */
    public void destroyEntity(int entity) {
        for (int i = 0; i < stores.size(); i++) {
            stores.get(i).remove(entity);
        }
        entities.release(entity);
    }

    /** The components of one class. Keep it in a field. */
    @SuppressWarnings("unchecked") // Stores are registered under their own class.
    public <T> Store<T> store(Class<T> type) {
        Store<T> store = (Store<T>) storesByType.get(type);
        if (store == null) {
            store = new Store<>();
            storesByType.put(type, store);
            stores.add(store);
        }
        return store;
    }

    /** Runs a command when the current stage ends, when no system is in the middle of a loop. */
    public void defer(Runnable command) {
        commands.add(command);
    }

    /** Runs a stage's systems, then the deferred commands. After {@code WAITING}, run the same stage again. */
    public Progress run(Stage stage) {
        List<ScheduledSystem> systems = stages.get(stage.ordinal());
        int first = nextSystem;
        nextSystem = 0;
        for (int i = first; i < systems.size(); i++) {
            if (systems.get(i).run(this) == Progress.WAITING) {
                nextSystem = i;
                return Progress.WAITING;
            }
        }
        // A command that defers another leaves it for the next stage, so this always ends.
        for (int left = commands.size(); left > 0; left--) {
            commands.remove().run();
        }
        return Progress.DONE;
    }
}
