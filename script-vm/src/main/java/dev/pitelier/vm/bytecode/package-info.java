/**
 * What the compiler makes and the VM runs: the opcode table, code objects, modules and their stored form.
 * Everything here is immutable, so that many VMs can share it.
 */
@NullMarked
package dev.pitelier.vm.bytecode;

import org.jspecify.annotations.NullMarked;
