package dev.pitelier.ide.accounts;

/** An account's name for life, whatever else about it changes. */
public record AccountId(String value) implements java.io.Serializable {
    @Override
    public String toString() {
        return value;
    }
}
