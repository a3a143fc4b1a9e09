/** {@code bench/script}: the same Python programs on our VM and on CPython, Pyodide and MicroPython. */
@NullMarked
package dev.pitelier.bench.script;

import org.jspecify.annotations.NullMarked;
