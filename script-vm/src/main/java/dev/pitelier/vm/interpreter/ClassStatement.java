package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.Classes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;

/** What a {@code class} statement does: resolves the bases, picks the metaclass, runs the body and makes the class. */
public final class ClassStatement {
    /** {@code builtins.__build_class__}, which a script may call or replace. */
    public static final NativeFunction BUILD_CLASS =
            NativeFunction.function("__build_class__(function, name, /, *bases, **keywords)", (vm, a) -> {
                if (!(a.get(0) instanceof PyFunction body)) {
                    throw Errors.type("__build_class__: func must be a function");
                }
                return build(vm, body, a.text(1), PyTuple.of(a.rest()), a.keywords());
            });

    private ClassStatement() {}

    static Object run(Vm vm, PyFunction body, PyTuple bases, Object options) {
        PyDict keywordDict = options instanceof PyDict given ? given : new PyDict();
        Object hook = vm.modules.builtins().get("__build_class__");
        if (hook == BUILD_CLASS) {
            return build(vm, body, body.name, bases, keywordDict);
        }
        if (hook == null) {
            throw Errors.of(Errors.NAME_ERROR, "__build_class__ not found");
        }
        PyList args = PyList.of(body, PyStr.of(body.name));
        args.extend(vm, bases);
        String[] keywords = Calls.appendKeywords(args, keywordDict);
        return vm.callWithKeywords(hook, args.toArray(), keywords);
    }

    private static Object build(Vm vm, PyFunction body, String name, PyTuple written, PyDict keywordDict) {
        PyTuple bases = resolve(vm, written);
        Object metaclass = keywordDict.remove("metaclass");
        if (metaclass == null) {
            metaclass = bases.size() == 0 ? PyType.TYPE : PyType.of(bases.get(0));
        }
        if (metaclass instanceof PyType start) {
            metaclass = Classes.metaclass(start, bases.toArray());
        }
        PyList args = PyList.of(PyStr.of(name), bases);
        String[] keywords = Calls.appendKeywords(args, keywordDict);
        Object prepare = vm.findAttr(metaclass, "__prepare__");
        Object namespace = prepare == null ? new PyDict() : vm.callWithKeywords(prepare, args.toArray(), keywords);
        if (PyType.of(namespace).lookup("__getitem__") == null) {
            throw Errors.type((metaclass instanceof PyType type ? type.name() : "<metaclass>")
                    + ".__prepare__() must return a mapping, not " + Py.typeName(namespace));
        }
        Object cell = runBody(vm, body, namespace);
        if (bases != written) {
            vm.setItem(namespace, PyStr.of("__orig_bases__"), written);
        }
        args.insert(2, namespace);
        Object made = vm.callWithKeywords(metaclass, args.toArray(), keywords);
        if (made instanceof PyType && cell instanceof Cell classCell && classCell.slot.getOrNull() != made) {
            String what = " defining '" + name + "' as " + vm.repr(made);
            throw classCell.slot.tag == Slot.UNBOUND
                    ? Errors.runtime("__class__ not set" + what + ". Was __classcell__ propagated to type.__new__?")
                    : Errors.type("__class__ set to " + vm.repr(classCell.slot.get()) + what);
        }
        return made;
    }

    /** Fills the namespace, and gives the {@code __class__} cell or None. */
    private static Object runBody(Vm vm, PyFunction body, Object namespace) {
        if (body.routine.code.kind() != Code.Kind.CLASS) {
            return vm.call(body);
        }
        vm.setItem(namespace, PyStr.of("__module__"), Py.orNone(body.routine.globals.get("__name__")));
        vm.setItem(namespace, PyStr.of("__qualname__"), PyStr.of(body.qualifiedName));
        String doc = body.routine.code.doc();
        if (doc != null) {
            vm.setItem(namespace, PyStr.of("__doc__"), PyStr.of(doc));
        }
        Object cell = vm.call(body, namespace);
        if (cell instanceof Cell) {
            vm.setItem(namespace, PyStr.of("__classcell__"), cell);
        }
        return cell;
    }

    private static PyTuple resolve(Vm vm, PyTuple written) {
        PyList bases = new PyList();
        boolean changed = false;
        for (Object base : written.toArray()) {
            Object hook = base instanceof PyType ? null : vm.findAttr(base, "__mro_entries__");
            if (hook == null) {
                bases.add(base);
            } else if (vm.call(hook, written) instanceof PyTuple entries) {
                bases.extend(vm, entries);
                changed = true;
            } else {
                throw Errors.type("__mro_entries__ must return a tuple");
            }
        }
        return changed ? PyTuple.of(bases.toArray()) : written;
    }
}
