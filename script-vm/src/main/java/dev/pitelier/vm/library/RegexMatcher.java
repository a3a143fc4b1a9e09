package dev.pitelier.vm.library;

import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.LetterCase;
import dev.pitelier.vm.unicode.Unicode;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Runs a program from {@code re/_syntax.py} against one text, by backtracking. Choices, and the old values of the
 * registers written since, go on a stack of our own, so no pattern can overflow the host's.
 *
 * <p>Offsets count from the end of their instruction. The registers are each group's start and end, the last group
 * closed, and then pairs for loops and marks.
 */
final class RegexMatcher {
    static final int ANCHORED = 1;
    static final int TO_THE_END = 2;
    static final int MUST_ADVANCE = 4;

    private static final int CHAR = 0; // code point
    private static final int SET = 1; // options, categories, n, then n range ends
    private static final int REPEAT = 2; // fewest, most, manner, size of the CHAR or SET that follows
    private static final int SPLIT = 3; // offset to try if what follows fails
    private static final int JUMP = 4; // offset
    private static final int OPEN = 5; // group
    private static final int CLOSE = 6; // group
    private static final int LOOP_START = 7; // pair: turns taken, and where the last began
    private static final int LOOP = 8; // pair, fewest, most, manner, size of the body
    private static final int ANCHOR = 9; // place, options
    private static final int SAME_AS_GROUP = 10; // group, options
    private static final int IF_GROUP = 11; // group, offset to take if it has not matched
    private static final int MARK = 12; // pair: the stack's height, and the position
    private static final int CUT = 13; // pair: forgets the choices made since its mark
    private static final int REWIND = 14; // pair: returns to its mark's position
    private static final int BACK = 15; // characters
    private static final int FAIL = 16;

    private static final int GREEDY = 0;
    private static final int LAZY = 1;

    private static final int TEXT_START = 0;
    private static final int LINE_START = 1;
    private static final int TEXT_END = 2;
    private static final int LAST_LINE_END = 3;
    private static final int LINE_END = 4;
    private static final int WORD_EDGE = 5;

    private static final int NEGATED = 1;
    private static final int ANY_CASE = 2;
    private static final int UNICODE = 4;

    /** Entries are three ints: (instruction, position, bound) for a choice, (UNDO, register, value) otherwise. */
    private static final int UNDO = -1;

    /** The bound of a choice that simply goes on at its instruction. Other choices point at a REPEAT or a LOOP. */
    private static final int PLAIN = -1;

    private static final int FAILED = -1;
    private static final int STEPS_PER_CHARGE = 256;

    private final int[] code;
    private final IntUnaryOperator text;
    private final int end;
    private final Vm vm;
    private final int[] registers;
    private final int firstPair;
    private int[] stack = new int[24];
    private int height;
    private int at;
    private int steps;

    RegexMatcher(Vm vm, int[] code, int groups, int scratch, IntUnaryOperator text, int end) {
        this.code = code;
        this.text = text;
        this.end = end;
        this.vm = vm;
        firstPair = 2 * groups + 3;
        registers = new int[firstPair + scratch];
        Arrays.fill(registers, -1);
    }

    boolean find(int from, int mode) {
        boolean found = false;
        boolean anchored = (mode & ANCHORED) != 0 || (code[0] == ANCHOR && code[1] == TEXT_START);
        int last = anchored ? Math.min(from, end) : end;
        for (int start = from; start <= last && !found; start++) {
            found = matchAt(start, (mode & TO_THE_END) != 0 ? end : 0, (mode & MUST_ADVANCE) != 0 ? from : -1);
        }
        vm.charge(steps);
        return found;
    }

    /** After a match: each group's start and end, or -1 twice; then the last group closed. */
    int[] places() {
        int[] places = Arrays.copyOf(registers, firstPair);
        for (int i = 0; i + 1 < firstPair; i += 2) {
            if (places[i + 1] < 0) {
                places[i] = -1;
            }
        }
        return places;
    }

    private boolean matchAt(int start, int earliestEnd, int forbiddenEnd) {
        at = start;
        int pc = 0;
        while (pc != FAILED) {
            tick();
            if (pc < code.length - 1) {
                pc = step(pc);
            } else if (at >= earliestEnd && at != forbiddenEnd) {
                registers[0] = start;
                registers[1] = at;
                return true;
            } else {
                pc = FAILED;
            }
            while (pc == FAILED && height > 0) {
                pc = backtrack();
            }
        }
        return false;
    }

    /** Runs one instruction, and gives the next one or {@link #FAILED}. */
    private int step(int pc) {
        int operand = code[pc + 1];
        switch (code[pc]) {
            case CHAR, SET -> {
                return accepts(pc, at++) ? pc + (code[pc] == CHAR ? 2 : 4 + code[pc + 3]) : FAILED;
            }
            case REPEAT -> {
                return repeat(pc);
            }
            case LOOP -> {
                return loop(pc);
            }
            case JUMP -> {
                return pc + 2 + operand;
            }
            case ANCHOR -> {
                return isAt(operand, code[pc + 2]) ? pc + 3 : FAILED;
            }
            case SAME_AS_GROUP -> {
                return repeatsGroup(operand, code[pc + 2]) ? pc + 3 : FAILED;
            }
            case IF_GROUP -> {
                return hasMatched(operand) ? pc + 3 : pc + 3 + code[pc + 2];
            }
            case SPLIT -> push(pc + 2 + operand, at, PLAIN);
            case OPEN -> set(2 * operand, at);
            case CLOSE -> {
                set(2 * operand + 1, at);
                set(firstPair - 1, operand);
            }
            case LOOP_START -> {
                set(firstPair + operand, 0);
                set(firstPair + operand + 1, -1);
            }
            case MARK -> {
                registers[firstPair + operand] = height;
                registers[firstPair + operand + 1] = at;
            }
            case CUT -> cut(registers[firstPair + operand]);
            case REWIND -> at = registers[firstPair + operand + 1];
            case BACK -> at -= operand;
            case FAIL -> at = -1;
            default -> throw new IllegalArgumentException("not an instruction");
        }
        return at < 0 ? FAILED : pc + 2;
    }

    private int repeat(int pc) {
        int fewest = code[pc + 1];
        int manner = code[pc + 3];
        if (fewest > end - at) {
            return FAILED;
        }
        int nearest = at + fewest;
        int furthest = at + Math.min(code[pc + 2], end - at);
        for (int stop = manner == LAZY ? nearest : furthest; at < stop && accepts(pc + 5, at); at++) {
            tick();
        }
        if (at < nearest) {
            return FAILED;
        }
        if (manner == GREEDY || manner == LAZY) {
            offerOtherLength(pc, manner == LAZY ? furthest : nearest);
        }
        return pc + 5 + code[pc + 4];
    }

    private void offerOtherLength(int pc, int bound) {
        if (at != bound) {
            push(pc, at, bound);
        }
    }

    private int loop(int pc) {
        int pair = firstPair + code[pc + 1];
        int exit = pc + 6 + code[pc + 5];
        if (registers[pair] < code[pc + 2]) {
            set(pair, registers[pair] + 1);
            return pc + 6;
        }
        // An optional turn that matched nothing is the last.
        if (registers[pair] >= code[pc + 3] || registers[pair + 1] == at) {
            return exit;
        }
        if (code[pc + 4] == LAZY) {
            push(pc, at, 0);
            return exit;
        }
        push(exit, at, PLAIN);
        return takeOptionalTurn(pc);
    }

    private int takeOptionalTurn(int pc) {
        int pair = firstPair + code[pc + 1];
        set(pair, registers[pair] + 1);
        set(pair + 1, at);
        return pc + 6;
    }

    private int backtrack() {
        height -= 3;
        int pc = stack[height];
        int bound = stack[height + 2];
        if (pc == UNDO) {
            registers[stack[height + 1]] = bound;
            return FAILED;
        }
        at = stack[height + 1];
        if (bound == PLAIN) {
            return pc;
        }
        if (code[pc] == LOOP) {
            return takeOptionalTurn(pc);
        }
        if (code[pc + 3] == GREEDY) {
            at--;
        } else if (!accepts(pc + 5, at++)) {
            return FAILED;
        }
        offerOtherLength(pc, bound);
        return pc + 5 + code[pc + 4];
    }

    private void cut(int from) {
        int kept = from;
        for (int entry = from; entry < height; entry += 3) {
            tick();
            if (stack[entry] == UNDO) {
                System.arraycopy(stack, entry, stack, kept, 3);
                kept += 3;
            }
        }
        height = kept;
    }

    private boolean accepts(int pc, int position) {
        if (position >= end) {
            return false;
        }
        int character = text.applyAsInt(position);
        if (code[pc] == CHAR) {
            return character == code[pc + 1];
        }
        int options = code[pc + 1];
        boolean member = inCategories(character, code[pc + 2], options) || inRanges(pc, character);
        if (!member && (options & ANY_CASE) != 0) {
            int folded = fold(character, options);
            member =
                    inRanges(pc, folded) || (isKnown(folded, options) && inRanges(pc, LetterCase.UPPER.single(folded)));
        }
        return member == ((options & NEGATED) == 0);
    }

    private boolean inRanges(int pc, int character) {
        steps += code[pc + 3] >> 4;
        for (int i = pc + 4; i < pc + 4 + code[pc + 3]; i += 2) {
            if (character >= code[i] && character <= code[i + 1]) {
                return true;
            }
        }
        return false;
    }

    /** The bits are \d, \D, \s, \S, \w and \W, from the lowest. */
    private static boolean inCategories(int character, int categories, int options) {
        if (categories == 0) {
            return false;
        }
        boolean digit = isKnown(character, options) && Unicode.has(character, Unicode.DECIMAL);
        boolean space = (options & UNICODE) != 0
                ? Unicode.has(character, Unicode.SPACE)
                : character == ' ' || (character >= '\t' && character <= '\r');
        return (categories & ((digit ? 1 : 2) | (space ? 4 : 8) | (isWord(character, options) ? 16 : 32))) != 0;
    }

    private static boolean isWord(int character, int options) {
        return character == '_' || (isKnown(character, options) && Unicode.has(character, Unicode.ALPHANUMERIC));
    }

    private static boolean isKnown(int character, int options) {
        return character < 0x80 || (options & UNICODE) != 0;
    }

    private static int fold(int character, int options) {
        return isKnown(character, options) ? LetterCase.LOWER.single(LetterCase.UPPER.single(character)) : character;
    }

    private boolean isAt(int place, int options) {
        return switch (place) {
            case TEXT_START -> at == 0;
            case LINE_START -> at == 0 || text.applyAsInt(at - 1) == '\n';
            case TEXT_END -> at == end;
            case LAST_LINE_END -> at == end || (at == end - 1 && text.applyAsInt(at) == '\n');
            case LINE_END -> at == end || text.applyAsInt(at) == '\n';
            default -> {
                boolean before = at > 0 && isWord(text.applyAsInt(at - 1), options);
                boolean after = at < end && isWord(text.applyAsInt(at), options);
                yield end > 0 && (before != after) == (place == WORD_EDGE);
            }
        };
    }

    private boolean hasMatched(int group) {
        return registers[2 * group] >= 0 && registers[2 * group + 1] >= registers[2 * group];
    }

    private boolean repeatsGroup(int group, int options) {
        if (!hasMatched(group) || registers[2 * group + 1] - registers[2 * group] > end - at) {
            return false;
        }
        for (int i = registers[2 * group]; i < registers[2 * group + 1]; i++) {
            tick();
            int earlier = text.applyAsInt(i);
            int here = text.applyAsInt(at++);
            if (earlier != here && ((options & ANY_CASE) == 0 || fold(earlier, options) != fold(here, options))) {
                return false;
            }
        }
        return true;
    }

    private void set(int register, int value) {
        push(UNDO, register, registers[register]);
        registers[register] = value;
    }

    private void push(int first, int second, int third) {
        if (height == stack.length) {
            Limits.checkSize(2L * height);
            stack = Arrays.copyOf(stack, 2 * height);
        }
        stack[height++] = first;
        stack[height++] = second;
        stack[height++] = third;
    }

    private void tick() {
        if (++steps >= STEPS_PER_CHARGE) {
            vm.charge(steps);
            steps = 0;
        }
    }
}
