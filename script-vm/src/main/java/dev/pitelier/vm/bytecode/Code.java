package dev.pitelier.vm.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The compiled body of a module, class or function. Registers are the named locals (parameters first), and then
 * temporaries. All but the parameters and free variables start unbound.
 *
 * @param name as in {@code __name__} and tracebacks, such as {@code <module>} or {@code <lambda>}
 * @param doc the docstring, which the VM stores as {@code __doc__} for modules, classes and functions alike
 * @param localNames the name of each register from 0 up; {@code locals()} leaves out any that starts with a dot
 * @param freeRegisters the named registers that receive the cells of {@link Opcode#MAKE_FUNCTION}, in its order
 * @param names the names of attributes, globals and modules
 * @param handlers the exception table, innermost first: the first region that covers an instruction gets its exception
 * @param handling where an exception is being handled, innermost first: {@code except} clauses, and the exceptional
 *     path of {@code finally} and {@code with}. Bare {@code raise}, {@code __context__} and {@code sys.exc_info} read
 *     it, so nothing is pushed or popped. Its targets are unused, and a register that holds no exception is skipped
 */
public record Code(
        String name,
        String qualifiedName,
        Kind kind,
        @Nullable String doc,
        int firstLine,
        Parameters parameters,
        int registerCount,
        List<String> localNames,
        List<Integer> freeRegisters,
        List<String> names,
        List<Constant> constants,
        List<Instruction> instructions,
        List<Region> handlers,
        List<Region> handling)
        implements Constant {
    public Code {
        localNames = List.copyOf(localNames);
        freeRegisters = List.copyOf(freeRegisters);
        names = List.copyOf(names);
        constants = List.copyOf(constants);
        instructions = List.copyOf(instructions);
        handlers = List.copyOf(handlers);
        handling = List.copyOf(handling);
    }

    /** What calling the code does. */
    public enum Kind {
        MODULE,
        CLASS,
        FUNCTION,
        GENERATOR,
        COROUTINE,
        ASYNC_GENERATOR
    }

    /** Instructions from start up to, but not including, end. An exception goes into the register, and on to target. */
    public record Region(int start, int end, int target, int register) {
        public boolean covers(int instruction) {
            return instruction >= start && instruction < end;
        }
    }
}
