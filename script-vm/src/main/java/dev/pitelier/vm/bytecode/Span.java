package dev.pitelier.vm.bytecode;

/** A stretch of source. Lines count from 1; columns count UTF-16 units from 0, and the end column is excluded. */
public record Span(int line, int column, int endLine, int endColumn) {}
