package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.ArrayList;
import java.util.List;

/** Tuples, lists, sets and dicts that are written out. */
final class Displays {
    /** Past this many computed items the rest are added one by one, so that a big table needs few registers. */
    private static final int MAX_HELD_ITEMS = 32;

    private final Assembler out;
    private final Expressions expressions;

    Displays(Frame frame) {
        this.out = frame.out;
        this.expressions = frame.expressions();
    }

    void tuple(List<Expr> items, Span span, int to) {
        if (directCount(items) == items.size()) {
            out.emit(span, Opcode.BUILD_TUPLE, expressions.values(items), to);
            return;
        }
        int list = out.temporary();
        list(items, span, list);
        out.emit(span, Opcode.LIST_TO_TUPLE, to, list);
    }

    void list(List<Expr> items, Span span, int to) {
        collection(items, span, to, Opcode.BUILD_LIST, Opcode.LIST_APPEND, Opcode.LIST_EXTEND);
    }

    /**
     * CPython turns a set of three or more constants into a frozenset, builds that again from its own order, and then
     * copies it. Each step can change the order that a script sees, so we take the same steps.
     */
    void set(Expr.SetOf set, int to) {
        if (set.items().size() > 2 && hasKnownOrder(set)) {
            int frozen = rebuilt(set);
            out.emit(set.span(), Opcode.BUILD_SET, List.of(), to);
            out.emit(set.span(), Opcode.SET_UPDATE, to, frozen);
        } else {
            plainSet(set, to);
        }
    }

    /** Only what CPython folds to constants, and no text, whose order it leaves to chance. */
    static boolean hasKnownOrder(Expr.SetOf set) {
        return set.items().stream().allMatch(item -> folds(item) && !(item instanceof Expr.Str));
    }

    private static boolean folds(Expr item) {
        return switch (item) {
            case Expr.Unary e -> folds(e.operand());
            case Expr.Binary e -> folds(e.left()) && folds(e.right());
            case Expr.Subscript e -> folds(e.owner()) && folds(e.index());
            case Expr.TupleOf e -> e.items().stream().allMatch(Displays::folds);
            default -> Constants.of(item) != null;
        };
    }

    /** A temporary with a set in the order of CPython's constant, which is what a loop over a display walks. */
    int rebuilt(Expr.SetOf set) {
        int work = out.temporary();
        int order = out.temporary();
        plainSet(set, work);
        out.emit(set.span(), Opcode.GET_ITER, order, work);
        out.emit(set.span(), Opcode.BUILD_SET, List.of(), work);
        out.emit(set.span(), Opcode.SET_UPDATE, work, order);
        return work;
    }

    void plainSet(Expr.SetOf set, int to) {
        collection(set.items(), set.span(), to, Opcode.BUILD_SET, Opcode.SET_ADD, Opcode.SET_UPDATE);
    }

    private void collection(List<Expr> items, Span span, int to, Opcode build, Opcode addOne, Opcode addAll) {
        int direct = directCount(items);
        if (direct == items.size()) {
            out.emit(span, build, expressions.values(items), to);
            return;
        }
        expressions.inSteps(span, to, work -> {
            out.emit(span, build, expressions.values(items.subList(0, direct)), work);
            for (Expr item : items.subList(direct, items.size())) {
                out.scoped(() -> {
                    if (item instanceof Expr.Starred starred) {
                        out.emit(span, addAll, work, expressions.value(starred.value()));
                    } else {
                        out.emit(span, addOne, work, expressions.value(item));
                    }
                });
            }
        });
    }

    /** How many of the first items can be operands of the instruction that builds the collection. */
    private static int directCount(List<Expr> items) {
        int held = 0;
        for (int i = 0; i < items.size(); i++) {
            held += Constants.of(items.get(i)) == null ? 1 : 0;
            if (items.get(i) instanceof Expr.Starred || held > MAX_HELD_ITEMS) {
                return i;
            }
        }
        return items.size();
    }

    void dict(Expr.DictOf dict, int to) {
        List<Expr> leading = new ArrayList<>();
        for (Expr.Entry entry : dict.entries()) {
            if (entry.key() == null) {
                break;
            }
            leading.add(entry.key());
            leading.add(entry.value());
        }
        int direct = directCount(leading) / 2;
        if (direct == dict.entries().size()) {
            out.emit(dict.span(), Opcode.BUILD_DICT, expressions.values(leading), to);
            return;
        }
        expressions.inSteps(dict.span(), to, work -> {
            out.emit(dict.span(), Opcode.BUILD_DICT, expressions.values(leading.subList(0, direct * 2)), work);
            for (Expr.Entry entry :
                    dict.entries().subList(direct, dict.entries().size())) {
                out.scoped(() -> add(entry, dict.span(), work));
            }
        });
    }

    void add(Expr.Entry entry, Span span, int dict) {
        if (entry.key() == null) {
            out.emit(span, Opcode.DICT_UPDATE, dict, expressions.value(entry.value()));
        } else {
            int key = expressions.value(entry.key());
            out.emit(span, Opcode.STORE_ITEM, expressions.value(entry.value()), dict, key);
        }
    }
}
