package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.PyTuple;

/** Fills the {@code pite} module. */
final class PiteModule {
    private final Scripting scripting;

    PiteModule(Scripting scripting) {
        this.scripting = scripting;
    }

    void declare(ModuleBuilder module) {
        module.type(Vec2.TYPE);
        for (NodeType type : scripting.app.get(Schema.class).types()) {
            module.constant(type.name(), scripting.nodeClasses.of(type));
        }
        for (Members type : scripting.api.objectTypes()) {
            if (!type.name().startsWith("_") && scripting.api.libraryOf(type.name()) == null) {
                module.type(scripting.objectClasses.named(type.name()));
            }
        }
        for (Member member : scripting.api.module().all()) {
            if (scripting.api.libraryOf(member.name()) == null) {
                module.constant(member.name(), scripting.bindings.bind(member, null, null));
            }
        }
        module.def1("__getattr__", (vm, given) -> {
            String name = Attributes.name(given);
            String library = scripting.api.libraryOf(name);
            if (library == null) {
                throw Attributes.missing(module.module, name);
            }
            Object value = vm.getAttr(vm.importModule(library), name);
            module.constant(name, value);
            return value;
        });
        // Annotations are evaluated, so the stubs' aliases have to exist. They check nothing.
        module.constant("VecLike", Vec2.TYPE);
        module.constant("Color", PyTuple.TYPE);
        module.constant("ColorLike", PyTuple.TYPE);
    }
}
