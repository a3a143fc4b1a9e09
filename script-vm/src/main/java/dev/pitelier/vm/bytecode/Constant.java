package dev.pitelier.vm.bytecode;

import java.math.BigInteger;
import java.util.List;

/** A literal in a {@link Code}. Equal constants are interchangeable: 1, 1.0 and True differ, as do 0.0 and -0.0. */
public sealed interface Constant
        permits Constant.Singleton, Constant.Int, Constant.Real, Constant.Text, Constant.Bytes, Constant.Tuple, Code {
    /** The constants of which there is one each. */
    enum Singleton implements Constant {
        NONE,
        TRUE,
        FALSE,
        ELLIPSIS
    }

    /** An int. */
    record Int(BigInteger value) implements Constant {}

    /** A float. */
    record Real(double value) implements Constant {}

    /** A str. */
    record Text(String value) implements Constant {}

    /** A bytes literal, with one char from 0 to 255 for each byte. */
    record Bytes(String latin1) implements Constant {}

    /** A tuple of constants other than code. */
    record Tuple(List<Constant> items) implements Constant {
        public Tuple {
            items = List.copyOf(items);
        }
    }
}
