package dev.pitelier.engine.pack;

/** A PNG, with its size so that layout need not wait for decoding. */
public record ImageData(int width, int height, Bytes png) {}
