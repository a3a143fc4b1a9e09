package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** {@code str.format} and {@code str.format_map}. */
final class BraceFormat {
    private static final int DEEPEST_NESTING = 2;

    private final Vm vm;
    private final Object @Nullable [] positional;
    private final Object named;
    private int numberedForUser;
    private boolean numberedByUser;

    private BraceFormat(Vm vm, Object @Nullable [] positional, Object named) {
        this.vm = vm;
        this.positional = positional;
        this.named = named;
    }

    static PyStr format(Vm vm, String template, Object @Nullable [] positional, Object named) {
        return PyStr.of(new BraceFormat(vm, positional, named).expand(template, 1));
    }

    private String expand(String text, int depth) {
        if (depth > DEEPEST_NESTING) {
            throw Errors.value("Max string recursion exceeded");
        }
        BraceTemplate template = new BraceTemplate(text);
        StringBuilder out = new StringBuilder();
        for (BraceTemplate.Piece piece = template.nextPiece(); piece != null; piece = template.nextPiece()) {
            out.append(piece.literal());
            String name = piece.name();
            if (name != null) {
                Object value = convert(resolve(name), piece.conversion());
                out.append(
                        vm.format(value, piece.spec().contains("{") ? expand(piece.spec(), depth + 1) : piece.spec()));
            }
            vm.charge(1);
            Limits.checkSize(out.length());
        }
        vm.charge((text.length() + out.length()) >> 4);
        return out.toString();
    }

    private Object resolve(String name) {
        BraceTemplate path = new BraceTemplate(name);
        Object value = argument(path.firstKey());
        for (BraceTemplate.Step step = path.nextStep(); step != null; step = path.nextStep()) {
            value = step.isAttribute() ? vm.getAttr(value, vm.str(step.key())) : vm.getItem(value, step.key());
        }
        return value;
    }

    private Object argument(Object key) {
        boolean automatic = key == PyStr.EMPTY;
        if (key instanceof PyStr && !automatic) {
            return vm.getItem(named, key);
        }
        if (automatic ? numberedByUser : numberedForUser > 0) {
            throw Errors.value(
                    automatic
                            ? "cannot switch from manual field specification to automatic field numbering"
                            : "cannot switch from automatic field numbering to manual field specification");
        }
        numberedByUser = !automatic;
        long index = automatic ? numberedForUser++ : Ints.toLong(key);
        if (positional == null) {
            throw Errors.value("Format string contains positional fields");
        }
        if (index >= positional.length) {
            throw Errors.index("Replacement index " + index + " out of range for positional args tuple");
        }
        return positional[(int) index];
    }

    private Object convert(Object value, @Nullable String conversion) {
        if (conversion == null) {
            return value;
        }
        int code = conversion.codePointAt(0);
        return PyStr.of(
                switch (code) {
                    case 'r' -> vm.repr(value);
                    case 's' -> vm.str(value);
                    case 'a' -> Repr.ascii(vm, value);
                    default ->
                        throw Errors.value("Unknown conversion specifier "
                                + (code > ' ' && code < 0x7f ? conversion : "\\x" + Integer.toHexString(code)));
                });
    }
}
