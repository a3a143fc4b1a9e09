package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Reader.Mark;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.ProblemException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Turns the space at the start of lines into indent and dedent tokens. Each line is measured twice, with tabs eight
 * columns wide and one column wide; when the two disagree about its block, its meaning would depend on the editor.
 */
final class Indentation {
    private static final int TAB_WIDTH = 8;

    private record Level(int wide, int narrow) {}

    private final Reader in;
    private final Deque<Level> levels = new ArrayDeque<>();

    Indentation(Reader in) {
        this.in = in;
        levels.push(new Level(0, 0));
    }

    /** Moves to the first token of the next line that has one. False at the end of the source. */
    boolean startLine() {
        while (true) {
            Mark start = in.mark();
            Level level = measure();
            if (in.peek() == '#') {
                in.skipComment();
            }
            if (in.peek() == Reader.END) {
                return false;
            }
            if (!in.accept("\n")) {
                moveTo(level, start);
                return true;
            }
        }
    }

    void closeAll() {
        while (levels.size() > 1) {
            levels.pop();
            in.emit(Token.Kind.DEDENT, "", in.mark());
        }
    }

    private Level measure() {
        int wide = 0;
        int narrow = 0;
        Level beforeBackslash = null;
        while (true) {
            switch (in.peek()) {
                case ' ' -> {
                    wide++;
                    narrow++;
                }
                case '\t' -> {
                    wide = (wide / TAB_WIDTH + 1) * TAB_WIDTH;
                    narrow++;
                }
                case '\f' -> {
                    wide = 0;
                    narrow = 0;
                }
                case '\\' -> {
                    if (beforeBackslash == null && wide > 0) {
                        beforeBackslash = new Level(wide, narrow);
                    }
                    Lexer.continueLine(in);
                    continue;
                }
                default -> {
                    return beforeBackslash != null ? beforeBackslash : new Level(wide, narrow);
                }
            }
            in.next();
        }
    }

    private void moveTo(Level level, Mark start) {
        if (level.wide() > levels.element().wide()) {
            if (level.narrow() <= levels.element().narrow()) {
                throw mixedTabs(start);
            }
            if (levels.size() > SourceLimits.MAX_NESTING) {
                throw problem(
                        Problem.Kind.INDENTATION,
                        start,
                        "too many levels of indentation",
                        "Blocks may be " + SourceLimits.MAX_NESTING + " deep. Move the inner ones into functions.");
            }
            levels.push(level);
            in.emit(Token.Kind.INDENT, "", start);
            return;
        }
        int closed = 0;
        for (; level.wide() < levels.element().wide(); closed++) {
            levels.pop();
        }
        if (level.wide() != levels.element().wide()) {
            boolean hasTabs = closed > 0 && in.textFrom(start).indexOf('\t') >= 0;
            throw problem(
                    Problem.Kind.INDENTATION,
                    start,
                    "unindent does not match any outer indentation level",
                    "Line this up with the block that it belongs to."
                            + (hasTabs ? " It is indented with a tab: use spaces throughout." : ""));
        }
        if (level.narrow() != levels.element().narrow()) {
            throw mixedTabs(start);
        }
        for (int i = 0; i < closed; i++) {
            in.emit(Token.Kind.DEDENT, "", in.mark());
        }
    }

    private ProblemException mixedTabs(Mark start) {
        return problem(
                Problem.Kind.TABS,
                start,
                "inconsistent use of tabs and spaces in indentation",
                "Some lines of this block start with tabs and some with spaces. Use four spaces for each level.");
    }

    private ProblemException problem(Problem.Kind kind, Mark start, String message, String fix) {
        return new ProblemException(new Problem(kind, in.spanFrom(start), message, fix));
    }
}
