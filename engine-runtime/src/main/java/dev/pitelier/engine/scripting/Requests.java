package dev.pitelier.engine.scripting;

import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.scripting.data.PlainData;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out {@link Request}s. Only plain data crosses, so neither side can reach the other's objects. */
public final class Requests implements PlainData.Others {
    private final Scripting scripting;
    private final PlainData data;
    private Request.Answer answer = new Request.Raised("RuntimeError", "The game's script was stopped.");

    private Requests(Scripting scripting) {
        this.scripting = scripting;
        data = new PlainData(scripting.vm, this);
    }

    /** What the script raises goes into the answer. Only a runaway is also reported on the console. */
    public static Request.Answer perform(Scripting scripting, Request request) {
        Requests requests = new Requests(scripting);
        Node node = scripting.tree.find(request.target());
        Script script = node == null ? null : scripting.nodeScripts.objectOf(node).script;
        scripting.runner.run(script, Runner.Allowance.LOADING, null, () -> requests.attempt(request, script));
        return requests.answer;
    }

    @Override
    public @Nullable String idOf(Object value) {
        return value instanceof NodeObject object ? object.node.id() : null;
    }

    @Override
    public Object nodeWith(String id) {
        return scripting.values.toPython(scripting.tree.find(id));
    }

    @Override
    public Object standIn(Object value) {
        PyObject object = (PyObject) value;
        if (object.getOwn("_name_") instanceof PyStr member) {
            return member;
        }
        if (!object.type().isHeap() || object instanceof PyType) {
            return object.type().name().equals("deque")
                    ? scripting.vm.toList(value)
                    : PyStr.of("<" + Py.typeName(value) + ">");
        }
        PyDict attributes = new PyDict();
        for (String name : object.ownNames()) {
            attributes.put(name, Py.orNone(object.getOwn(name)));
        }
        return attributes;
    }

    private void attempt(Request request, @Nullable Script script) {
        try {
            Object result = carryOut(request, target(request, script), script);
            boolean isFunction = request.kind() == Request.Kind.GET && scripting.vm.isCallable(result);
            answer = isFunction ? new Request.Function() : new Request.Data(Bytes.of(data.write(result)));
        } catch (PyError error) {
            error.rethrowUnless(Errors.EXCEPTION);
            Problem problem = Failures.describe(scripting, error, null, null);
            String message = problem.message()
                    .substring(problem.message().indexOf(':') + 1)
                    .trim();
            answer = new Request.Raised(
                    error.exception.type().nativeBase().name(),
                    problem.line() == 0 ? message : message + " (" + problem.file() + ":" + problem.line() + ")");
        }
    }

    private Object carryOut(Request request, Object target, @Nullable Script script) {
        Vm vm = scripting.vm;
        if (request.kind() == Request.Kind.GET) {
            return vm.getAttr(target, request.name());
        }
        Object given = data.read(request.data().array());
        if (request.kind() == Request.Kind.SET) {
            vm.setAttr(target, request.name(), given);
            return Py.NONE;
        }
        PyList arguments = vm.toList(vm.getItem(given, 0));
        PyDict keywords = vm.getItem(given, 1) instanceof PyDict dict ? dict : new PyDict();
        List<String> names = keywords.stringKeys();
        for (String name : names) {
            arguments.add(Py.orNone(keywords.get(name)));
        }
        Object result = vm.callWithKeywords(
                vm.getAttr(target, request.name()), arguments.toArray(), names.toArray(new String[0]));
        return Task.startIfCoroutine(scripting, result, script, 0) == null ? result : Py.NONE;
    }

    private Object target(Request request, @Nullable Script script) {
        if (script == null) {
            String module = scripting.modules.nameOf(request.target());
            if (module == null) {
                throw Errors.of(Errors.LOOKUP_ERROR, "The game has no " + request.target() + ".");
            }
            return scripting.vm.importModule(module);
        }
        if (request.component().isEmpty()) {
            return script.object;
        }
        for (Script component : ((NodeObject) script.object).components) {
            if (component.object.type().name().equals(request.component())) {
                return component.object;
            }
        }
        throw Errors.of(Errors.LOOKUP_ERROR, script.node + " has no component " + request.component() + ".");
    }
}
