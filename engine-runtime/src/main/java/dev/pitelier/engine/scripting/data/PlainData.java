package dev.pitelier.engine.scripting.data;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The stored form of None, bools, numbers, strings, vectors, and the lists, tuples, sets and dicts of those. */
public final class PlainData {
    /** Raise it when the layout changes, and keep reading the older ones. */
    public static final int VERSION = 1;

    /** Containers within containers. One that contains itself goes past this too. */
    public static final int MAX_DEPTH = 100;

    /** The size of the stored form. Browsers give a site about 5 MB in all. */
    public static final int MAX_BYTES = 2_000_000;

    private static final String MAGIC = "PTLRSAVE";
    private static final int RADIX = 16;

    /** What becomes of values that are not plain. */
    public interface Others {
        /** The id to store in place of a node; null for any other value. */
        default @Nullable String idOf(Object value) {
            return null;
        }

        /** What stands for a stored id. */
        default Object nodeWith(String id) {
            return Py.NONE;
        }

        /** Plain data to store in the value's place. Raises a Python error if there is none. */
        Object standIn(Object value);
    }

    private final Vm vm;
    private final Others others;

    public PlainData(Vm vm, Others others) {
        this.vm = vm;
        this.others = others;
    }

    /** Raises ValueError past a limit. An instance of a subclass is stored as its plain base. */
    public byte[] write(Object value) {
        BinaryWriter out = new BinaryWriter(MAGIC, VERSION);
        write(out, value, 0);
        checkSize(out.size());
        return out.toBytes();
    }

    /** Throws {@link FormatException} if the bytes are damaged or come from a newer release. */
    public Object read(byte[] bytes) {
        return read(new BinaryReader(bytes, MAGIC, VERSION, "save"), 0);
    }

    private void write(BinaryWriter out, Object given, int depth) {
        if (depth > MAX_DEPTH) {
            throw Errors.value(
                    "The data is nested deeper than the limit of " + MAX_DEPTH + " levels. Does it contain itself?");
        }
        checkSize(out.size());
        vm.charge(1);
        Object value = PyNumber.unwrap(given);
        if (value instanceof PyDict dict) {
            out.count('d');
            PyDict entries = dict.copy();
            out.count(entries.size());
            for (int i = entries.next(0); i >= 0; i = entries.next(i + 1)) {
                write(out, entries.keyAt(i), depth + 1);
                write(out, entries.valueAt(i), depth + 1);
            }
        } else if (value instanceof PyList || value instanceof PyTuple || value instanceof PySet) {
            out.count(
                    value instanceof PyList
                            ? 'l'
                            : value instanceof PyTuple ? 't' : PySet.TYPE.isInstance(value) ? 's' : 'z');
            out.list(Arrays.asList(vm.toArray(value)), item -> write(out, item, depth + 1));
        } else if (!writeSingle(out, value)) {
            write(out, others.standIn(value), depth + 1);
        }
    }

    private boolean writeSingle(BinaryWriter out, Object value) {
        String id = others.idOf(value);
        if (id != null) {
            writeText(out, '@', id);
        } else if (value == Py.NONE) {
            out.count('n');
        } else if (value instanceof Boolean flag) {
            out.count(flag ? 'T' : 'F');
        } else if (value instanceof Double real) {
            out.count('f');
            out.number(real);
        } else if (value instanceof BigInteger big) {
            checkSize(big.bitLength() / 4);
            writeText(out, 'I', big.toString(RADIX));
        } else if (value instanceof Number whole) {
            out.count('i');
            out.longInteger(whole.longValue());
        } else if (value instanceof PyStr text) {
            writeText(out, 'u', text.value());
        } else if (value instanceof Vec2 vector) {
            out.count('v');
            out.number(vector.x());
            out.number(vector.y());
        } else {
            return false;
        }
        return true;
    }

    private static void writeText(BinaryWriter out, char tag, String text) {
        checkSize(text.length());
        out.count(tag);
        out.text(text);
    }

    private static void checkSize(int bytes) {
        if (bytes > MAX_BYTES) {
            throw Errors.value("The data is larger than the limit of " + MAX_BYTES / 1_000_000 + " MB.");
        }
    }

    private Object read(BinaryReader in, int depth) {
        if (depth > MAX_DEPTH) {
            throw in.damaged();
        }
        int tag = in.count();
        return switch (tag) {
            case 'n' -> Py.NONE;
            case 'T', 'F' -> tag == 'T';
            case 'f' -> in.number();
            case 'i' -> Ints.of(in.longInteger());
            case 'I' -> readBig(in);
            case 'u' -> PyStr.of(in.text());
            case 'v' -> new Vec2(in.number(), in.number());
            case '@' -> others.nodeWith(in.text());
            case 'l' -> PyList.copyOf(in.list(() -> read(in, depth + 1)));
            case 't' -> PyTuple.copyOf(in.list(() -> read(in, depth + 1)));
            case 's', 'z' -> {
                PySet set = new PySet(tag == 's' ? PySet.TYPE : PySet.FROZEN_TYPE);
                for (int left = in.length(); left > 0; left--) {
                    set.add(vm, read(in, depth + 1));
                }
                yield set;
            }
            case 'd' -> {
                PyDict dict = new PyDict();
                for (int left = in.length(); left > 0; left--) {
                    dict.put(vm, read(in, depth + 1), read(in, depth + 1));
                }
                yield dict;
            }
            default -> throw in.damaged();
        };
    }

    private static Object readBig(BinaryReader in) {
        try {
            return Ints.of(new BigInteger(in.text(), RADIX));
        } catch (NumberFormatException e) {
            throw in.damaged();
        }
    }
}
