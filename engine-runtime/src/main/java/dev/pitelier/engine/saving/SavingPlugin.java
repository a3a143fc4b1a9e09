package dev.pitelier.engine.saving;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.scripting.data.PlainData;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** Lets scripts keep plain data in the platform's {@link SaveStore}. */
public final class SavingPlugin implements Plugin {
    private static final int MAX_NAME = 64;

    @Override
    public void install(AppBuilder app) {
        app.provideLazily(Saves.class, Saves::new);
        ScriptApi.of(app)
                .module()
                .since(ApiLevel.ONE)
                .function(
                        "save(name: str, data: Any) -> bool",
                        "Keeps plain data under a name, wholly or not at all. False means that it was not kept.",
                        call -> write(call, name(call), plainData(call).write(call.opaque(1))))
                .function(
                        "load(name: str, default: Any = None) -> Any",
                        "What was saved under a name, or else the default.",
                        SavingPlugin::load)
                .procedure(
                        "delete_save(name: str)",
                        "Forgets what was saved under a name.",
                        call -> write(call, name(call), null));
    }

    /** The codec of saves, which refuses all that is not plain. */
    public static PlainData plainData(Vm vm) {
        return new PlainData(vm, value -> {
            throw Errors.type("A save cannot hold a " + Py.typeName(value)
                    + ". Use None, bool, int, float, str, Vec2, and lists, tuples, sets and dicts of those.");
        });
    }

    private static PlainData plainData(Call call) {
        return plainData(call.get(Scripting.class).vm());
    }

    private static Object load(Call call) {
        String name = name(call);
        Object data = call.get(Saves.class).load(name, plainData(call));
        return data == null ? call.opaque(1) : data;
    }

    private static boolean write(Call call, String name, byte @Nullable [] bytes) {
        return call.get(Saves.class).write(name, bytes);
    }

    private static String name(Call call) {
        String name = call.text(0);
        boolean valid = !name.isEmpty() && name.length() <= MAX_NAME;
        for (int i = 0; valid && i < name.length(); i++) {
            char c = name.charAt(i);
            valid = c == '_' || c == '-' || (c < 128 && Character.isLetterOrDigit(c));
        }
        if (!valid) {
            throw ScriptError.value(
                    "A save's name has 1 to " + MAX_NAME + " English letters, digits, _ and -, such as \"slot_1\".");
        }
        return name;
    }
}
