package dev.pitelier.vm.object;

/** A variable that a function shares with the functions nested in it. */
public final class Cell extends PyObject {
    public static final PyType TYPE = PyType.define("cell", Cell::declare);

    public final Slot slot = new Slot();

    public Cell() {
        super(TYPE);
    }

    private static void declare(TypeBuilder<Cell> t) {
        t.sealed();
        t.constructor("contents=, /", (vm, type, a) -> {
            Cell cell = new Cell();
            if (a.has(0)) {
                cell.slot.set(a.get(0));
            }
            return cell;
        });
        t.property(
                "cell_contents",
                (vm, self) -> {
                    if (self.slot.tag == Slot.UNBOUND) {
                        throw Errors.value("Cell is empty");
                    }
                    return self.slot.get();
                },
                (vm, self, value) -> self.slot.set(value));
        t.comparisons((vm, self, comparison, other) -> {
            if (!(other instanceof Cell that)) {
                return Py.NOT_IMPLEMENTED;
            }
            Object mine = self.slot.getOrNull();
            Object theirs = that.slot.getOrNull();
            return mine == null || theirs == null
                    ? comparison.holds(Boolean.compare(mine != null, theirs != null))
                    : vm.compare(comparison, mine, theirs);
        });
        t.deleter("cell_contents", (vm, self) -> self.slot.clear());
    }
}
