package dev.pitelier.vm.bytecode;

/**
 * The instruction set of the register machine. An {@link Instruction} has operands a, b, c, d and a list. Each
 * opcode's layout has one letter for each of a to d, and then, after a colon, one for the items of the list:
 *
 * <ul>
 *   <li>{@code r}: a register
 *   <li>{@code v}: a value, which is a register or {@link Instruction#constant a constant}
 *   <li>{@code n}: an index into {@link Code#names}
 *   <li>{@code k}: a plain index into {@link Code#constants}
 *   <li>{@code j}: the index of an instruction. Only {@link #JUMP} may go backward, as it charges the budget
 *   <li>{@code i}: a plain number
 * </ul>
 *
 * <p>An instruction reads all its values before it writes a result, and writes nothing when it raises, so a result
 * may go straight to a local that is also an operand. Reading a register does not check that it is bound: see {@link
 * #CHECK_BOUND}. The stored form uses ordinals, so new opcodes go at the end.
 */
public enum Opcode {
    /** a = b. */
    MOVE("rv"),
    /** Raises UnboundLocalError if local a is unbound. Needed before a read that may precede assignment. */
    CHECK_BOUND("r"),
    /** Unbinds a. {@code del x} is CHECK_BOUND, then this. */
    CLEAR("r"),
    /** a = the global or built-in named b. Module-level code uses these three too. */
    LOAD_GLOBAL("rn"),
    /** The global named b = a. */
    STORE_GLOBAL("vn"),
    /** Deletes the global named a. */
    DELETE_GLOBAL("n"),
    /** a = name b from the class namespace c, or else the global or built-in. */
    LOAD_NAME("rnr"),
    /** a = name b from the class namespace c, or else the content of the cell in d. */
    LOAD_NAME_OR_CELL("rnrr"),
    /** Name b in the class namespace c = a. */
    STORE_NAME("vnr"),
    /** Deletes name a from the class namespace b. */
    DELETE_NAME("nr"),
    /** a = a new cell holding what a held (a parameter), or an empty one if a is unbound. */
    MAKE_CELL("r"),
    /** a = the content of the cell in b. Raises if it is empty. */
    LOAD_CELL("rr"),
    /** The content of the cell in b = a. */
    STORE_CELL("vr"),
    /** Empties the cell in a. Raises if it is empty. */
    DELETE_CELL("r"),

    /** a = b (operator) c, where d is a {@link BinaryOperator}'s ordinal. */
    BINARY("rvvi"),
    /** As BINARY, for augmented assignment. */
    IN_PLACE("rvvi"),
    /** a = -b. */
    NEGATE("rv"),
    /** a = +b. */
    POSITIVE("rv"),
    /** a = ~b. */
    INVERT("rv"),
    /** a = not b. */
    NOT("rv"),
    /** a = b (comparison) c, where d is a {@link Comparison}'s ordinal. */
    COMPARE("rvvi"),

    /** Goes to a. */
    JUMP("j"),
    /** Goes to a if b is true. */
    JUMP_IF_TRUE("jv"),
    /** Goes to a if b is false. */
    JUMP_IF_FALSE("jv"),
    /** Goes to a if b (comparison d) c is true. */
    JUMP_IF_COMPARE("jvvi"),
    /** Goes to a if b (comparison d) c is false. */
    JUMP_UNLESS_COMPARE("jvvi"),
    /** a = iter(b). */
    GET_ITER("rv"),
    /** b = next(c), or goes to a, leaving b alone, when c is exhausted. */
    FOR_ITER("jrr"),

    /** a = b.name, where c is the name. */
    LOAD_ATTR("rvn"),
    /** b.name = a, where c is the name. */
    STORE_ATTR("vvn"),
    /** del a.name, where b is the name. */
    DELETE_ATTR("vn"),
    /** a = b[c]. */
    LOAD_ITEM("rvv"),
    /** b[c] = a. */
    STORE_ITEM("vvv"),
    /** del a[b]. */
    DELETE_ITEM("vv"),

    /** a = a tuple of the list's values. */
    BUILD_TUPLE("r:v"),
    /** a = a list of the list's values. */
    BUILD_LIST("r:v"),
    /** a = a set of the list's values. */
    BUILD_SET("r:v"),
    /** a = a dict of the list's values: key, value, key, value. */
    BUILD_DICT("r:v"),
    /** a = slice(b, c, d). A missing part is the constant None. */
    BUILD_SLICE("rvvv"),
    /** a = the list's strings, joined. */
    BUILD_STRING("r:v"),
    /** a = format(b, c), after the conversion d: 0, 's', 'r' or 'a'. With no spec, c is the constant None. */
    FORMAT("rvvi"),
    /** Appends b to the list a. */
    LIST_APPEND("rv"),
    /** Extends the list a with {@code *b}. */
    LIST_EXTEND("rv"),
    /** a = tuple(b), for a list b. */
    LIST_TO_TUPLE("rr"),
    /** Adds b to the set a. */
    SET_ADD("rv"),
    /** Adds {@code *b} to the set a. */
    SET_UPDATE("rv"),
    /** Adds {@code **b} to the dict a, in a display. One item is added with STORE_ITEM. */
    DICT_UPDATE("rv"),
    /** Adds {@code **b} to the keyword dict a, refusing a repeated key. c is the callee, for the message. */
    DICT_MERGE("rvv"),
    /** Unpacks a into the list's registers, left to right. b is the position of the starred target, or -1. */
    UNPACK("vi:r"),

    /**
     * a = b(list). c is the constant None, or a constant tuple of names for the last values of the list. A call of
     * {@code super} with no arguments finds register 0 and the free variable {@code __class__} by itself.
     */
    CALL("rvv:v"),
    /** Looks up b.name (c) for a call without binding it, filling the two temporaries a and a + 1. */
    LOAD_METHOD("rvn"),
    /** As CALL, where b is the first register that LOAD_METHOD filled. */
    CALL_METHOD("rrv:v"),
    /** a = b(*c, **d). c is any iterable, and d is a dict built by DICT_MERGE or the constant None. */
    CALL_SPREAD("rvvv"),
    /** Returns a. Code must not run off its end. */
    RETURN("v"),
    /**
     * a = a function of the code constant b. The list is: a tuple of defaults, a dict of keyword-only defaults and a
     * dict of annotations (each may be the constant None), and then the register of a cell for each free variable.
     */
    MAKE_FUNCTION("rk:v"),
    /**
     * a = a class, named as the code of the function b, with the tuple of bases c and the dict of keywords d (or the
     * constant None). The VM sets {@code __module__} and {@code __qualname__} in the namespace, and {@code __doc__} if
     * the code has one, and calls b with the namespace as its one argument. b returns the register that holds its
     * {@code __class__} cell, or None.
     */
    BUILD_CLASS("rvvv"),

    /** raise a. */
    RAISE("v"),
    /** raise a from b. */
    RAISE_FROM("vv"),
    /** A bare {@code raise}: see {@link Code#handling}. */
    RAISE_CURRENT(""),
    /** Lets the exception in a travel on unchanged, after a {@code finally} or when no clause matched. */
    RERAISE("r"),
    /** Raises AssertionError, with the list's one value as its message if the list is not empty. */
    FAIL_ASSERT(":v"),
    /** Goes to a unless {@code except c} catches the exception in b. */
    JUMP_UNLESS_CAUGHT("jrv"),
    /** c = the bound {@code __exit__} of b, and a = {@code b.__enter__()}. With d = 1, the async pair: AWAIT a next. */
    WITH_ENTER("rvri"),
    /** a = the result of calling the exit method b for the exception c, or for none if c is the constant None. */
    WITH_EXIT("rrv"),

    /** a = yield b. */
    YIELD("rv"),
    /** a = yield from b: the whole delegation. */
    YIELD_FROM("rv"),
    /** a = await b: the whole delegation. */
    AWAIT("rv"),
    /** a = aiter(b). */
    GET_ASYNC_ITER("rv"),
    /** b = await anext(c), or goes to a on StopAsyncIteration. */
    FOR_ASYNC_ITER("jrr"),

    /**
     * a = the module named b (the last part of a dotted name; the name may be empty), with c leading dots. {@code
     * import x.y} imports "x.y", and then "x" for the name that it binds.
     */
    IMPORT("rni"),
    /** a = name c from the module b, importing it if it is a submodule. */
    IMPORT_FROM("rvn"),
    /** Copies the public names of the module a into the globals. */
    IMPORT_STAR("v"),

    /** Goes to a unless b is a sequence for {@code match}, with exactly c items, or at least c if d = 1. */
    MATCH_SEQUENCE("jvii"),
    /** c = a tuple of b's values for the keys in the list; goes to a unless b is a mapping that has them all. */
    MATCH_MAPPING("jvr:v"),
    /** a = dict(b) without the keys in the list, for {@code **rest}. */
    MATCH_REST("rv:v"),
    /**
     * c = a tuple of b's attributes for d positional patterns and then the keyword patterns; goes to a unless b is an
     * instance that has them all. The list is the class, and then each keyword's name as a string constant.
     */
    MATCH_CLASS("jvri:v");

    private final String operands;
    private final char listKind;

    Opcode(String layout) {
        int colon = layout.indexOf(':');
        operands = colon < 0 ? layout : layout.substring(0, colon);
        listKind = colon < 0 ? 0 : layout.charAt(colon + 1);
    }

    /** One letter for each of the operands a to d that this opcode uses. */
    public String operands() {
        return operands;
    }

    /** The letter for the items of the list, or 0 if this opcode takes none. */
    public char listKind() {
        return listKind;
    }
}
