package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signature;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a declared {@link Member} into what Python finds on a class or in the module. */
final class Bindings {
    static final String AWAIT = "__await__";

    private final Scripting scripting;

    /** One reusable call for each level of nesting. */
    private final List<ScriptCall> calls = new ArrayList<>();

    private int depth;

    /** A vector that reads and writes a computed attribute, such as {@code global_position}. */
    private static final class AttributeVector extends Vec2 {
        private final NodeObject owner;
        private final BoundMember getter;
        private final BoundMember setter;

        AttributeVector(NodeObject owner, BoundMember getter, BoundMember setter) {
            super(0, 0);
            this.owner = owner;
            this.getter = getter;
            this.setter = setter;
            refresh();
        }

        @Override
        public double x() {
            refresh();
            return super.x();
        }

        @Override
        public double y() {
            refresh();
            return super.y();
        }

        @Override
        public void set(double x, double y) {
            super.set(x, y);
            if (!owner.node.isFreed()) {
                setter.call(owner, 1, new Vec2(x, y), Py.NONE);
            }
        }

        private void refresh() {
            if (!owner.node.isFreed() && getter.call(owner, 0, Py.NONE, Py.NONE) instanceof Vec2 now) {
                super.set(now.x(), now.y());
            }
        }
    }

    Bindings(Scripting scripting) {
        this.scripting = scripting;
    }

    /**
     * The function or descriptor for a member.
     *
     * @param owner the class whose instances it takes; null for a function of the module
     * @param nodeType the type that the node must have, for a node's member
     */
    Object bind(Member member, @Nullable PyType owner, @Nullable NodeType nodeType) {
        Member.Body body = member.body();
        if (body == null) {
            return emptyHook(member.name(), owner);
        }
        BoundMember bound = new BoundMember(scripting, member.signature(), body, nodeType);
        if (member.kind() == Member.Kind.FUNCTION) {
            return bound.function(owner);
        }
        return owner == null ? bound.call(Py.NONE, 0, Py.NONE, Py.NONE) : attribute(member, bound, owner, nodeType);
    }

    /** What {@code super()._process(delta)} reaches. */
    static NativeFunction emptyHook(String name, @Nullable PyType owner) {
        return NativeFunction.raw(name, owner, (vm, self, args, keywords) -> Py.NONE);
    }

    ScriptCall open(BoundMember member, Object receiver) {
        if (depth == calls.size()) {
            calls.add(new ScriptCall(scripting, member));
        }
        ScriptCall call = calls.get(depth++);
        call.reset(member, receiver);
        return call;
    }

    void close() {
        calls.get(--depth).release();
    }

    private NativeProperty attribute(Member member, BoundMember getter, PyType owner, @Nullable NodeType nodeType) {
        Member.Action action = member.setter();
        TypeBuilder.Method0<Object> read = (vm, self) -> getter.call(self, 0, Py.NONE, Py.NONE);
        if (action == null) {
            return NativeProperty.of(member.name(), owner, read, (vm, self, value) -> {
                throw Errors.attribute(member.name() + " is read-only: the engine sets it.");
            });
        }
        Signature.Parameter parameter =
                new Signature.Parameter(member.name(), member.signature().returns(), null);
        BoundMember setter = new BoundMember(
                scripting,
                new Signature("", List.of(parameter), "None", ""),
                call -> {
                    action.call(call);
                    return null;
                },
                nodeType);
        if (nodeType != null && parameter.type().equals("Vec2")) {
            read = (vm, self) -> {
                ((NodeObject) self).live();
                return new AttributeVector((NodeObject) self, getter, setter);
            };
        }
        return NativeProperty.of(member.name(), owner, read, (vm, self, value) -> setter.call(self, 1, value, Py.NONE));
    }
}
