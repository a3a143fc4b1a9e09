package dev.pitelier.engine.scripting.vector;

import dev.pitelier.vm.object.DirectAccess;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.TypeBuilder;

/** A vector's {@code x} or {@code y}, for the interpreter. */
final class Half extends DirectAccess {
    private final boolean isX;
    private final int axis;

    private Half(boolean isX) {
        this.isX = isX;
        axis = isX ? 0 : 1;
    }

    static void declare(TypeBuilder<Vec2> t, String name, boolean isX) {
        Half half = new Half(isX);
        NativeProperty property = NativeProperty.<Vec2>ofFloat(name, t.type(), half::get, half::set);
        property.direct = half;
        t.constant(name, property);
    }

    @Override
    public void load(PyObject object, Slot target) {
        target.setFloat(get((Vec2) object));
    }

    @Override
    public boolean store(PyObject object, Slot source) {
        if (source.tag > Slot.FLOAT) {
            return false;
        }
        set((Vec2) object, source.number);
        return true;
    }

    // Going straight to the node spares a compiler that does not profile three virtual calls.
    private double get(Vec2 vector) {
        if (vector instanceof PropertyVector live) {
            return live.node.along(live.property, axis);
        }
        return isX ? vector.x() : vector.y();
    }

    private void set(Vec2 vector, double value) {
        if (vector instanceof PropertyVector live) {
            live.node.setAlong(live.property, axis, value);
        } else {
            vector.set(isX ? value : vector.x(), isX ? vector.y() : value);
        }
    }
}
