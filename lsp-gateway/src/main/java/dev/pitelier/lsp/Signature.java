package dev.pitelier.lsp;

/** The call being typed. The parameter at the cursor is {@code label} from {@code activeFrom} to {@code activeTo}. */
public record Signature(String label, int activeFrom, int activeTo, String documentation) {}
