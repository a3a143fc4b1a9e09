package dev.pitelier.vm.library;

import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.text.BraceTemplate;

/** {@code _string}: the parser of {@code str.format}, for {@code string.Formatter}. */
final class StringModule {
    private static final PyType ITERATOR = PyIterator.defineType("formatteriterator");

    private StringModule() {}

    static void declare(ModuleBuilder m) {
        m.def("formatter_parser(format_string)", (vm, a) -> {
            BraceTemplate template = new BraceTemplate(a.text(0));
            return PyIterator.of(ITERATOR, caller -> {
                BraceTemplate.Piece piece = template.nextPiece();
                return piece == null
                        ? null
                        : PyTuple.of(
                                Py.textOrNone(piece.literal()),
                                Py.textOrNone(piece.name()),
                                Py.textOrNone(piece.name() == null ? null : piece.spec()),
                                Py.textOrNone(piece.conversion()));
            });
        });
        m.def("formatter_field_name_split(field_name)", (vm, a) -> {
            BraceTemplate name = new BraceTemplate(a.text(0));
            return PyTuple.of(name.firstKey(), PyIterator.of(ITERATOR, caller -> {
                BraceTemplate.Step step = name.nextStep();
                return step == null ? null : PyTuple.of(step.isAttribute(), step.key());
            }));
        });
    }
}
