package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyBytes;
import org.jspecify.annotations.Nullable;

/** Turns a routine's instructions into ops. */
final class Linker {
    private static final int OPS_PER_UNIT = 16;

    /** A long body is mostly branches that are not taken. */
    private static final int DEAREST_TURN = 20;

    private final Vm vm;
    private final Routine routine;
    private final Code code;
    private final @Nullable Slot[] constants;
    private final Op[] ops;

    Linker(Vm vm, Routine routine) {
        this.vm = vm;
        this.routine = routine;
        code = routine.code;
        constants = new Slot[code.constants().size()];
        ops = new Op[code.instructions().size()];
    }

    Op[] link() {
        for (int i = 0; i < ops.length; i++) {
            ops[i] = new Op(code.instructions().get(i), i);
        }
        for (Op op : ops) {
            op.next = landing(Math.min(op.index + 1, ops.length - 1));
            linkOperands(op);
            op.kind = specialize(op);
        }
        return ops;
    }

    /** The op at an index, past any jumps that need not charge the budget: forward ones, and those to a for loop. */
    private Op landing(int index) {
        Op op = ops[index];
        while (op.opcode == Opcode.JUMP) {
            Op target = ops[op.instruction.a()];
            if (target.index <= op.index && target.opcode != Opcode.FOR_ITER) {
                break;
            }
            op = target;
        }
        return op;
    }

    private void linkOperands(Op op) {
        Instruction instruction = op.instruction;
        String layout = instruction.opcode().operands();
        for (int position = 0; position < layout.length(); position++) {
            int operand = instruction.operand(position);
            switch (layout.charAt(position)) {
                case 'r', 'v' -> setSlot(op, position, slot(operand));
                case 'n' -> op.name = code.names().get(operand);
                case 'j' -> op.target = landing(operand);
                case 'k' ->
                    op.member =
                            new Routine(routine.module, (Code) code.constants().get(operand), routine.globals);
                default -> {}
            }
        }
        if (instruction.opcode().listKind() != 0) {
            int offset = instruction.opcode() == Opcode.CALL_METHOD ? 1 : 0;
            Slot[] list = new Slot[offset + instruction.list().size()];
            for (int i = 0; i < list.length; i++) {
                list[i] = slot(
                        i < offset ? instruction.b() + 1 : instruction.list().get(i - offset));
            }
            op.setList(list);
        }
    }

    private static void setSlot(Op op, int position, Slot slot) {
        switch (position) {
            case 0 -> op.a = slot;
            case 1 -> op.b = slot;
            case 2 -> op.c = slot;
            default -> op.d = slot;
        }
    }

    private int specialize(Op op) {
        return switch (op.opcode) {
            case MOVE -> Op.MOVE;
            case CHECK_BOUND -> Op.CHECK_BOUND;
            case LOAD_GLOBAL -> {
                op.b = routine.globals.slot(op.name);
                op.c = vm.modules.builtins().slot(op.name);
                yield Op.LOAD_GLOBAL;
            }
            case STORE_GLOBAL -> {
                op.b = routine.globals.slot(op.name);
                yield Op.STORE_GLOBAL;
            }
            case LOAD_CELL -> Op.LOAD_CELL;
            case STORE_CELL -> Op.STORE_CELL;
            case BINARY, IN_PLACE -> arithmetic(op);
            case COMPARE, JUMP_IF_COMPARE, JUMP_UNLESS_COMPARE -> comparison(op);
            case JUMP -> loop(op, Op.JUMP);
            case JUMP_IF_TRUE -> Op.BRANCH;
            case JUMP_IF_FALSE -> {
                swapWays(op);
                yield Op.BRANCH;
            }
            case FOR_ITER -> loop(op, Op.FOR_ITER);
            case LOAD_ATTR -> Op.LOAD_ATTR;
            case STORE_ATTR -> {
                op.setList(op.b, op.a);
                yield Op.STORE_ATTR;
            }

            case LOAD_METHOD -> {
                op.c = slot(op.instruction.a() + 1);
                yield Op.LOAD_METHOD;
            }
            case LOAD_ITEM -> Op.LOAD_ITEM;
            case STORE_ITEM -> Op.STORE_ITEM;
            case CALL, CALL_METHOD -> call(op);
            case RETURN -> Op.RETURN;
            case YIELD -> Op.YIELD;
            case BUILD_TUPLE -> Op.BUILD_TUPLE;
            case UNPACK -> {
                op.position = op.instruction.b();
                yield Op.UNPACK;
            }
            case LIST_APPEND -> Op.LIST_APPEND;
            default -> Op.GENERAL;
        };
    }

    /** A turn of a loop costs in step with the length of its body, so that the budget follows time. */
    private static int loop(Op op, int kind) {
        op.position = 1 + Math.min(Math.abs(op.instruction.a() - op.index) / OPS_PER_UNIT, DEAREST_TURN);
        return kind;
    }

    private static int arithmetic(Op op) {
        op.operator = BinaryOperator.values()[op.instruction.d()];
        op.position = op.opcode == Opcode.IN_PLACE ? 1 : 0;
        return switch (op.operator) {
            case ADD -> Op.ADD;
            case SUBTRACT -> Op.SUBTRACT;
            case MULTIPLY -> Op.MULTIPLY;
            case DIVIDE -> Op.DIVIDE;
            case FLOOR_DIVIDE -> Op.FLOOR_DIVIDE;
            case MODULO -> Op.MODULO;
            default -> Op.ARITHMETIC;
        };
    }

    private static int comparison(Op op) {
        op.comparison = Comparison.values()[op.instruction.d()];
        if (op.opcode == Opcode.COMPARE) {
            return op.comparison.hook.isEmpty() ? Op.GENERAL : Op.COMPARE;
        }
        if (op.opcode == Opcode.JUMP_UNLESS_COMPARE) {
            swapWays(op);
        }
        if (op.comparison == Comparison.IS_NOT) {
            op.comparison = Comparison.IS;
            swapWays(op);
        }
        return switch (op.comparison) {
            case LESS -> Op.IF_LESS;
            case LESS_EQUAL -> Op.IF_LESS_EQUAL;
            case GREATER -> Op.IF_GREATER;
            case GREATER_EQUAL -> Op.IF_GREATER_EQUAL;
            case EQUAL -> Op.IF_EQUAL;
            case NOT_EQUAL -> Op.IF_NOT_EQUAL;
            case IS -> op.instruction.c() < 0 && op.c.get() == Py.NONE ? Op.IF_NONE : Op.IF_OTHER;
            default -> Op.IF_OTHER;
        };
    }

    private static void swapWays(Op op) {
        Op next = op.next;
        op.next = op.target;
        op.target = next;
        op.swapped = !op.swapped;
    }

    private static int call(Op op) {

        op.position = op.opcode == Opcode.CALL_METHOD ? 1 : 0;
        if (!(op.c.get() instanceof PyTuple names)) {
            return Op.CALL;
        }
        op.keywords = new String[names.size()];
        for (int i = 0; i < names.size(); i++) {
            op.keywords[i] = ((PyStr) names.get(i)).value();
        }
        return Op.GENERAL;
    }

    private Slot slot(int operand) {
        if (operand >= 0) {
            return routine.registers[operand];
        }
        Slot slot = constants[~operand];
        if (slot == null) {
            slot = new Slot();
            slot.set(value(code.constants().get(~operand)));
            constants[~operand] = slot;
        }
        return slot;
    }

    private Object value(Constant constant) {
        if (constant instanceof Constant.Int number) {
            return Ints.of(number.value());
        }
        if (constant instanceof Constant.Real number) {
            return number.value();
        }
        if (constant instanceof Constant.Text text) {
            return vm.modules.intern(text.value());
        }
        if (constant instanceof Constant.Bytes bytes) {
            return PyBytes.ofLatin1(bytes.latin1());
        }
        if (constant instanceof Constant.Tuple tuple) {
            Object[] items = new Object[tuple.items().size()];
            for (int i = 0; i < items.length; i++) {
                items[i] = value(tuple.items().get(i));
            }
            return PyTuple.of(items);
        }
        return switch ((Constant.Singleton) constant) {
            case NONE -> Py.NONE;
            case TRUE -> true;
            case FALSE -> false;
            case ELLIPSIS -> Py.ELLIPSIS;
        };
    }
}
