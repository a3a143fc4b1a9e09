package dev.pitelier.engine.scopes;

import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The project's modules as one owner sees them. */
public final class Scope {
    /** By name. It is replaced and never changed, so scopes may share it. */
    PyDict modules;

    @Nullable
    SharedLoad shared;

    /** The scope before a hot reload, for as long as the owner may still use its objects. */
    @Nullable
    Scope previous;

    /** For each part that the owner has changed: its contents, or while the scope is in use, the original ones. */
    private @Nullable Object @Nullable [] changes;

    Scope(PyDict modules, @Nullable Scope previous) {
        this.modules = modules;
        this.previous = previous;
    }

    /** Puts the owner's changes into the shared objects. */
    void bringOut(Vm vm) {
        @Nullable Object[] own = changes;
        for (int i = 0; shared != null && own != null && i < own.length; i++) {
            Object contents = own[i];
            if (contents != null) {
                own[i] = shared.parts()[i].exchange(vm, contents);
            }
        }
    }

    /** Takes the owner's changes out of the shared objects, which are then as loading left them. */
    void putAway(Vm vm) {
        if (shared == null) {
            return;
        }
        Part[] parts = shared.parts();
        for (int i = 0; i < parts.length; i++) {
            Object original = changes == null ? null : changes[i];
            if (original != null || !parts[i].isUnchanged()) {
                changes = changes == null ? new Object[parts.length] : changes;
                changes[i] = parts[i].exchange(vm, original == null ? parts[i].original() : original);
            }
        }
    }

    boolean uses(SharedLoad load) {
        return shared == load || (previous != null && previous.uses(load));
    }
}
