package dev.pitelier.compiler.codegen;

import static dev.pitelier.compiler.syntax.ProblemException.syntax;

import dev.pitelier.compiler.syntax.Comparison;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Pattern;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.compiler.syntax.Unparser;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Opcode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One {@code match} statement. Captures wait in temporaries, and reach their names only when a whole pattern fits. */
final class Patterns {
    private final Frame frame;
    private final Assembler out;
    private final Map<String, Integer> captures = new LinkedHashMap<>();

    /** The names that the current case has captured on the way to here. */
    private Set<String> captured = new HashSet<>();

    Patterns(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
    }

    void match(Stmt.Match statement) {
        int subject = frame.expressions().copy(statement.subject());
        Label end = new Label();
        int left = statement.cases().size();
        for (Stmt.Case option : statement.cases()) {
            if (--left > 0 && option.guard() == null) {
                requireRefutable(option.pattern());
            }
            Label next = new Label();
            out.scoped(() -> bind(option.pattern(), subject, next));
            if (option.guard() != null) {
                frame.conditions().jumpIf(false, option.guard(), next);
            }
            frame.statements().all(option.body());
            out.jump(option.pattern().span(), Opcode.JUMP, end);
            out.place(next);
        }
        out.place(end);
    }

    private void bind(Pattern whole, int subject, Label fail) {
        captures.clear();
        captured.clear();
        for (Pattern part : Trees.all(List.of(whole), Pattern.class)) {
            if (part.capturedName() != null) {
                captures.computeIfAbsent(part.capturedName(), name -> out.temporary());
            }
        }
        test(whole, subject, fail);
        captures.forEach((name, register) -> frame.store(name, whole.span(), register));
    }

    private static void requireRefutable(Pattern pattern) {
        if (pattern instanceof Pattern.Alternatives alternatives) {
            requireRefutable(alternatives.options().getLast());
        } else if (pattern instanceof Pattern.Capture capture) {
            if (capture.pattern() != null) {
                requireRefutable(capture.pattern());
            } else if (capture.name() == null) {
                throw syntax(pattern.span(), "wildcard makes remaining patterns unreachable", "Put case _ last.");
            } else {
                throw syntax(
                        pattern.span(),
                        "name capture '" + capture.name() + "' makes remaining patterns unreachable",
                        "A plain name matches anything. To compare with a constant, use a dotted name such as"
                                + " State.IDLE, or a guard: case x if x == " + capture.name() + ":");
            }
        }
    }

    private void test(Pattern pattern, int subject, Label fail) {
        out.scoped(() -> {
            switch (pattern) {
                case Pattern.Value p -> value(p, subject, fail);
                case Pattern.Capture p -> {
                    if (p.pattern() != null) {
                        test(p.pattern(), subject, fail);
                    }
                    capture(p.name(), subject, p.span());
                }
                case Pattern.Rest p -> capture(p.name(), subject, p.span());
                case Pattern.Alternatives p -> alternatives(p, subject, fail);
                case Pattern.Sequence p -> sequence(p, subject, fail);
                case Pattern.Mapping p -> mapping(p, subject, fail);
                case Pattern.Instance p -> instance(p, subject, fail);
            }
        });
    }

    private void capture(@Nullable String name, int value, Span span) {
        if (name == null) {
            return;
        }
        if (!captured.add(name)) {
            throw syntax(
                    span,
                    "multiple assignments to name '" + name + "' in pattern",
                    "Use two names, and compare them in a guard.");
        }
        out.move(span, Objects.requireNonNull(captures.get(name)), value);
    }

    private void value(Pattern.Value pattern, int subject, Label fail) {
        boolean singleton = pattern.value() instanceof Expr.None || pattern.value() instanceof Expr.Bool;
        int comparison = Constants.operand(singleton ? Comparison.IS : Comparison.EQUAL);
        int expected = frame.expressions().value(pattern.value());
        out.jump(pattern.span(), Opcode.JUMP_UNLESS_COMPARE, fail, subject, expected, comparison);
    }

    private void alternatives(Pattern.Alternatives pattern, int subject, Label fail) {
        Label matched = new Label();
        Set<String> before = captured;
        Set<String> agreed = null;
        int left = pattern.options().size();
        for (Pattern option : pattern.options()) {
            boolean last = --left == 0;
            Label next = last ? fail : new Label();
            captured = new HashSet<>(before);
            test(option, subject, next);
            if (!last) {
                requireRefutable(option);
                out.jump(option.span(), Opcode.JUMP, matched);
                out.place(next);
            }
            if (agreed != null && !agreed.equals(captured)) {
                throw syntax(pattern.span(), "alternative patterns bind different names", "Split it into two cases.");
            }
            agreed = captured;
        }
        out.place(matched);
    }

    private static boolean isWildcard(Pattern pattern) {
        return pattern.capturedName() == null
                && (pattern instanceof Pattern.Rest
                        || (pattern instanceof Pattern.Capture capture && capture.pattern() == null));
    }

    private void sequence(Pattern.Sequence pattern, int subject, Label fail) {
        List<Pattern> items = pattern.items();
        int star = -1;
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Pattern.Rest) {
                if (star >= 0) {
                    throw syntax(pattern.span(), "multiple starred names in sequence pattern", "Keep one of them.");
                }
                star = i;
            }
        }
        int stars = star < 0 ? 0 : 1;
        out.jump(pattern.span(), Opcode.MATCH_SEQUENCE, fail, subject, items.size() - stars, stars);
        if (star >= 0 && items.subList(star, items.size()).stream().allMatch(Patterns::isWildcard)) {
            byIndex(items.subList(0, star), subject, fail);
        } else if (!items.stream().allMatch(Patterns::isWildcard)) {
            List<Integer> registers = new ArrayList<>();
            items.forEach(item -> registers.add(out.temporary()));
            out.emit(pattern.span(), Opcode.UNPACK, registers, subject, star);
            for (int i = 0; i < items.size(); i++) {
                test(items.get(i), registers.get(i), fail);
            }
        }
    }

    private void byIndex(List<Pattern> items, int sequence, Label fail) {
        int item = out.temporary();
        for (int i = 0; i < items.size(); i++) {
            if (!isWildcard(items.get(i))) {
                out.emit(items.get(i).span(), Opcode.LOAD_ITEM, item, sequence, out.constant(Constants.integer(i)));
                test(items.get(i), item, fail);
            }
        }
    }

    private void mapping(Pattern.Mapping pattern, int subject, Label fail) {
        Set<Object> seen = new HashSet<>();
        for (Expr key : pattern.keys()) {
            Constant constant = Constants.of(key);
            if (constant != null && !seen.add(asKey(constant))) {
                throw syntax(
                        pattern.span(),
                        "mapping pattern checks duplicate key (" + Unparser.text(key) + ")",
                        "Give each key once.");
            }
        }
        List<Integer> keys = frame.expressions().values(pattern.keys());
        int values = out.temporary();
        out.jump(pattern.span(), Opcode.MATCH_MAPPING, fail, keys, subject, values);
        byIndex(pattern.values(), values, fail);
        if (pattern.rest() != null) {
            out.emit(pattern.span(), Opcode.MATCH_REST, keys, values, subject);
            capture(pattern.rest(), values, pattern.span());
        }
    }

    /** Equal for constants that are the same dict key, as 1, 1.0 and True are. */
    private static Object asKey(Constant constant) {
        return switch (constant) {
            case Constant.Int integer -> integer.value();
            case Constant.Real(double value)
            when Double.isFinite(value) && value == Math.rint(value) -> new BigDecimal(value).toBigInteger();
            case Constant.Singleton.TRUE -> asKey(Constants.integer(1));
            case Constant.Singleton.FALSE -> asKey(Constants.integer(0));
            default -> constant;
        };
    }

    private void instance(Pattern.Instance pattern, int subject, Label fail) {
        List<Integer> operands = new ArrayList<>(List.of(frame.expressions().value(pattern.type())));
        Set<String> seen = new HashSet<>();
        for (String keyword : pattern.keywords()) {
            if (!seen.add(keyword)) {
                throw syntax(pattern.span(), "attribute name repeated in class pattern: " + keyword, "Give it once.");
            }
            operands.add(out.text(keyword));
        }
        int values = out.temporary();
        out.jump(
                pattern.span(),
                Opcode.MATCH_CLASS,
                fail,
                operands,
                subject,
                values,
                pattern.positional().size());
        List<Pattern> parts = new ArrayList<>(pattern.positional());
        parts.addAll(pattern.keywordPatterns());
        byIndex(parts, values, fail);
    }
}
