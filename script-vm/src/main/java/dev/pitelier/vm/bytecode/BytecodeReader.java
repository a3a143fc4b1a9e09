package dev.pitelier.vm.bytecode;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads one module in the {@link BytecodeFormat}, refusing counts, tags and nesting that cannot be right. */
final class BytecodeReader {
    /** Above the compiler's limit on nesting, and low enough for a browser's stack. */
    private static final int MAX_NESTING = 450;

    private final byte[] bytes;
    private final List<String> strings = new ArrayList<>();
    private final Opcode[] opcodes = Opcode.values();
    private int position;
    private int nesting;

    BytecodeReader(byte[] bytes) {
        this.bytes = bytes;
    }

    CompiledModule read() {
        for (int i = 0; i < BytecodeFormat.MAGIC.length(); i++) {
            require(next() == BytecodeFormat.MAGIC.charAt(i));
        }
        int version = next();
        if (version > BytecodeFormat.VERSION) {
            throw new IllegalArgumentException(
                    "This script was compiled by a newer Pitelier (bytecode " + version + "). Update to run it.");
        }
        CompiledModule module = new CompiledModule(string(), string(), flag(), string(), code());
        require(position == bytes.length);
        return module;
    }

    private Code code() {
        String name = string();
        String qualifiedName = string();
        Code.Kind kind = choice(Code.Kind.values(), number());
        String doc = flag() ? string() : null;
        int firstLine = number();
        Parameters parameters = new Parameters(number(), number(), number(), flag(), flag());
        return new Code(
                name,
                qualifiedName,
                kind,
                doc,
                firstLine,
                parameters,
                number(),
                list(this::string),
                list(this::number),
                list(this::string),
                list(this::constant),
                instructions(firstLine),
                list(this::region),
                list(this::region));
    }

    private List<Instruction> instructions(int firstLine) {
        List<Instruction> instructions = new ArrayList<>();
        int line = firstLine;
        for (int left = count(); left > 0; left--) {
            Opcode opcode = choice(opcodes, unsigned());
            int[] operands = new int[4];
            for (int i = 0; i < opcode.operands().length(); i++) {
                operands[i] = number();
            }
            List<Integer> list = opcode.listKind() == 0 ? List.of() : list(this::number);
            line += number();
            int column = number();
            Span span = new Span(line, column, line + number(), column + number());
            instructions.add(new Instruction(opcode, operands[0], operands[1], operands[2], operands[3], list, span));
        }
        return instructions;
    }

    private Code.Region region() {
        return new Code.Region(number(), number(), number(), number());
    }

    private Constant constant() {
        nesting++;
        require(nesting <= MAX_NESTING);
        int tag = number();
        Constant constant = switch (tag) {
            case BytecodeFormat.INT -> integer();
            case BytecodeFormat.REAL ->
                new Constant.Real(Double.longBitsToDouble(((long) unsigned() << 32) | (unsigned() & 0xffffffffL)));
            case BytecodeFormat.TEXT -> new Constant.Text(string());
            case BytecodeFormat.BYTES -> new Constant.Bytes(string());
            case BytecodeFormat.TUPLE -> new Constant.Tuple(list(this::constant));
            case BytecodeFormat.CODE -> code();
            default -> choice(Constant.Singleton.values(), tag);
        };
        nesting--;
        return constant;
    }

    private Constant integer() {
        int length = count();
        require(length > 0);
        position += length;
        return new Constant.Int(new BigInteger(Arrays.copyOfRange(bytes, position - length, position)));
    }

    private <T> List<T> list(Supplier<T> reader) {
        List<T> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            items.add(reader.get());
        }
        return items;
    }

    private String string() {
        int length = number();
        if (length < 0) {
            require(~length < strings.size());
            return strings.get(~length);
        }
        require(length <= bytes.length - position);
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            chars[i] = (char) unsigned();
        }
        String text = new String(chars);
        strings.add(text);
        return text;
    }

    private static <T> T choice(T[] choices, int index) {
        require(index >= 0 && index < choices.length);
        return choices[index];
    }

    private int count() {
        int count = number();
        require(count >= 0 && count <= bytes.length - position);
        return count;
    }

    private boolean flag() {
        return number() != 0;
    }

    private int number() {
        int value = unsigned();
        return (value >>> 1) ^ -(value & 1);
    }

    private int unsigned() {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            require(shift < Integer.SIZE);
            int next = next();
            value |= (next & 0x7f) << shift;
            if (next < 0x80) {
                return value;
            }
        }
    }

    private int next() {
        require(position < bytes.length);
        return bytes[position++] & 0xff;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("The compiled script is damaged. Build the game again.");
        }
    }
}
