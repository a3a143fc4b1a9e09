package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.object.DirectAccess;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Shape;
import dev.pitelier.vm.object.Slot;
import org.jspecify.annotations.Nullable;

/** An instruction linked for one VM: its operands are the slots themselves, and its successors are other ops. */
@SuppressWarnings("NullAway.Init") // The opcode says which fields are set.
final class Op {
    // The kinds that QuickOps has a way for.
    static final int MOVE = 0;
    static final int CHECK_BOUND = 1;
    static final int LOAD_GLOBAL = 2;
    static final int STORE_GLOBAL = 3;
    static final int LOAD_CELL = 4;
    static final int STORE_CELL = 5;
    static final int ADD = 6;
    static final int SUBTRACT = 7;
    static final int MULTIPLY = 8;
    static final int DIVIDE = 9;
    static final int FLOOR_DIVIDE = 10;
    static final int MODULO = 11;
    static final int JUMP = 12;
    static final int BRANCH = 13;
    static final int IF_LESS = 14;
    static final int IF_LESS_EQUAL = 15;
    static final int IF_GREATER = 16;
    static final int IF_GREATER_EQUAL = 17;
    static final int IF_EQUAL = 18;
    static final int IF_NOT_EQUAL = 19;
    static final int IF_NONE = 20;
    static final int COMPARE = 21;
    static final int FOR_ITER = 22;
    static final int LOAD_ATTR = 23;
    static final int STORE_ATTR = 24;
    static final int LOAD_METHOD = 25;
    static final int LOAD_ITEM = 26;
    static final int STORE_ITEM = 27;
    static final int CALL = 28;
    static final int RETURN = 29;
    static final int YIELD = 30;
    static final int BUILD_TUPLE = 31;
    static final int UNPACK = 32;

    /** One that only {@link Instructions} can do. It and the kinds after it are never given to {@link QuickOps}. */
    static final int GENERAL = 33;

    static final int ARITHMETIC = 34;
    static final int IF_OTHER = 35;
    static final int LIST_APPEND = 36;

    /** No instruction: it tells a tracer of the event in {@link #member}, on the line in {@link #position}. */
    static final int PROBE = 37;

    int kind;

    // The register and value operands, in the instruction's positions. No second thread reads them: volatile only stops
    // HotSpot from loading every field that two cases use before each op, which took an eighth of the time.
    volatile Slot a;
    volatile Slot b;
    volatile Slot c;
    Slot d;

    Op next;

    /** Where a jump goes. For a test, this is where it goes when the test is true, whatever the opcode says. */
    Op target;

    /** Whether the instruction's jump has become {@link #next}. */
    boolean swapped;

    /** The list operand. For a method call, the first is the instance, and is unbound when none is needed. */
    Slot[] list;

    // The same list as a chain, and its length.
    Operand operands;
    int count;

    // The quickest inline cache: instances of this shape have the attribute at this position, or use this method.
    @Nullable
    Shape shape;

    /** Other ops keep a number here: the starred target, the cost of a turn of a loop, or 1 for augmented assignment and for a method call. */
    int position;

    Object member;

    // An attribute is often used on a class and on a subclass of it, so there is room for a second position.
    @Nullable
    Shape otherShape;

    int otherPosition;

    // For a store that adds the attribute: the instance's shapes around it.
    @Nullable
    Shape shapeBefore;

    Shape shapeAfter;

    /** For a call with keywords, how they fitted the function that it last called. */
    @Nullable
    KeywordPlan plan;

    // The next quickest: instances of this shape have a native attribute with direct access.
    @Nullable
    Shape directShape;

    DirectAccess direct;

    /** What is known for other shapes and other kinds of attribute. */
    @Nullable
    AttributeCache caches;

    /** For a call, the class that it last made an instance of by no more than {@link #member}, its initializer. */
    @Nullable
    PyType plainClass;

    // For a method of super(): the class that it was called in, and what that gave for instances of plainClass.
    @Nullable
    PyType superOf;

    @Nullable
    PyObject inherited;

    /** Whether this is on the list of ops whose caches must be dropped when a class changes. */
    boolean remembered;

    String name;
    String[] keywords = Py.NO_KEYWORDS;
    BinaryOperator operator;
    Comparison comparison;

    final Instruction instruction;
    final Opcode opcode;
    final int index;

    Op(Instruction instruction, int index) {
        this.instruction = instruction;
        this.index = index;
        opcode = instruction.opcode();
    }

    void setList(Slot... slots) {
        list = slots;
        count = slots.length;
        for (int i = count - 1; i >= 0; i--) {
            operands = new Operand(slots[i], i == count - 1 ? null : operands);
        }
    }

    /** The boxed values of the list. */
    Object[] values() {
        return Operand.values(operands, count);
    }

    void forget() {
        shape = null;
        otherShape = null;
        shapeBefore = null;
        directShape = null;
        caches = null;
        plainClass = null;
        remembered = false;
    }
}
