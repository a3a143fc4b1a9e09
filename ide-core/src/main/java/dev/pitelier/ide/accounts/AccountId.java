package dev.pitelier.ide.accounts;

import java.io.Serializable;

/** An account's name for life, whatever else about it changes. */
public record AccountId(String value) implements Serializable {
    @Override
    public String toString() {
        return value;
    }
}
