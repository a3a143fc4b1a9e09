package dev.pitelier.vm.bytecode;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Writes one module in the {@link BytecodeFormat}. */
final class BytecodeWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<String, Integer> strings = new HashMap<>();

    byte[] write(CompiledModule module) {
        for (int i = 0; i < BytecodeFormat.MAGIC.length(); i++) {
            out.write(BytecodeFormat.MAGIC.charAt(i));
        }
        out.write(BytecodeFormat.VERSION);
        string(module.name());
        string(module.fileName());
        flag(module.isPackage());
        string(module.source());
        code(module.code());
        return out.toByteArray();
    }

    private void code(Code code) {
        string(code.name());
        string(code.qualifiedName());
        number(code.kind().ordinal());
        String doc = code.doc();
        flag(doc != null);
        if (doc != null) {
            string(doc);
        }
        number(code.firstLine());
        Parameters parameters = code.parameters();
        number(parameters.positional());
        number(parameters.positionalOnly());
        number(parameters.keywordOnly());
        flag(parameters.varArgs());
        flag(parameters.varKeywords());
        number(code.registerCount());
        list(code.localNames(), this::string);
        list(code.freeRegisters(), this::number);
        list(code.names(), this::string);
        list(code.constants(), this::constant);
        number(code.instructions().size());
        int line = code.firstLine();
        for (Instruction instruction : code.instructions()) {
            instruction(instruction, line);
            line = instruction.span().line();
        }
        list(code.handlers(), this::region);
        list(code.handling(), this::region);
    }

    private void instruction(Instruction instruction, int previousLine) {
        Opcode opcode = instruction.opcode();
        unsigned(opcode.ordinal());
        for (int i = 0; i < opcode.operands().length(); i++) {
            number(instruction.operand(i));
        }
        if (opcode.listKind() != 0) {
            list(instruction.list(), this::number);
        }
        Span span = instruction.span();
        number(span.line() - previousLine);
        number(span.column());
        number(span.endLine() - span.line());
        number(span.endColumn() - span.column());
    }

    private void region(Code.Region region) {
        number(region.start());
        number(region.end());
        number(region.target());
        number(region.register());
    }

    private void constant(Constant constant) {
        switch (constant) {
            case Constant.Singleton singleton -> number(singleton.ordinal());
            case Constant.Int integer -> {
                number(BytecodeFormat.INT);
                byte[] bytes = integer.value().toByteArray();
                number(bytes.length);
                out.write(bytes, 0, bytes.length);
            }
            case Constant.Real real -> {
                number(BytecodeFormat.REAL);
                long bits = Double.doubleToLongBits(real.value());
                unsigned((int) (bits >>> 32));
                unsigned((int) bits);
            }
            case Constant.Text text -> {
                number(BytecodeFormat.TEXT);
                string(text.value());
            }
            case Constant.Bytes bytes -> {
                number(BytecodeFormat.BYTES);
                string(bytes.latin1());
            }
            case Constant.Tuple tuple -> {
                number(BytecodeFormat.TUPLE);
                list(tuple.items(), this::constant);
            }
            case Code code -> {
                number(BytecodeFormat.CODE);
                code(code);
            }
        }
    }

    private <T> void list(List<T> items, Consumer<T> writer) {
        number(items.size());
        items.forEach(writer);
    }

    private void string(String text) {
        Integer known = strings.putIfAbsent(text, strings.size());
        if (known != null) {
            number(~known);
            return;
        }
        number(text.length());
        for (int i = 0; i < text.length(); i++) {
            unsigned(text.charAt(i));
        }
    }

    private void flag(boolean value) {
        number(value ? 1 : 0);
    }

    private void number(int value) {
        unsigned((value << 1) ^ (value >> 31));
    }

    private void unsigned(int value) {
        int rest = value;
        while ((rest & ~0x7f) != 0) {
            out.write((rest & 0x7f) | 0x80);
            rest >>>= 7;
        }
        out.write(rest);
    }
}
