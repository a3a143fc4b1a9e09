package dev.pitelier.engine.noise;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;

/** {@code pite.noise} itself. It needs nothing of a game, so the VMs on workers have one too. */
public final class NoiseObject extends PyObject {
    private static final PyType TYPE = PyType.define("pite.Noise", NoiseObject::declare);

    private static final int MAX_OCTAVES = 16;

    /** Larger coordinates have no fraction left to be smooth in. */
    private static final double MAX_COORDINATE = 1e15;

    public NoiseObject() {
        super(TYPE);
    }

    private static void declare(TypeBuilder<NoiseObject> t) {
        t.sealed();
        t.def("smooth(x, y=, seed=, scale=, octaves=)", (vm, self, a) -> {
            int octaves = a.integer(4, 1);
            if (octaves < 1 || octaves > MAX_OCTAVES) {
                throw Errors.value("octaves must be from 1 to " + MAX_OCTAVES + ".");
            }
            vm.charge(octaves);
            return Noise.smooth(coordinate(a, 0), coordinate(a, 1), seed(vm, a), octaves);
        });
        t.def(
                "white(x, y=, seed=, scale=)",
                (vm, self, a) -> Noise.white(coordinate(a, 0), coordinate(a, 1), seed(vm, a)));
        t.def(
                "cells(x, y=, seed=, scale=)",
                (vm, self, a) -> Noise.cells(coordinate(a, 0), coordinate(a, 1), seed(vm, a)));
    }

    private static double coordinate(Args arguments, int index) {
        double scale = arguments.number(3, 1);
        if (!(scale > 0)) {
            throw Errors.value("scale is the size of the noise's features, so it must be above zero.");
        }
        double scaled = arguments.number(index, 0) / scale;
        if (!(Math.abs(scaled) <= MAX_COORDINATE)) {
            throw Errors.value("x and y, divided by scale, must be numbers within 1e15 of zero.");
        }
        return scaled;
    }

    /** The low 32 bits of any int. */
    private static int seed(Vm vm, Args arguments) {
        return vm.index(arguments.get(2, 0)).intValue();
    }
}
