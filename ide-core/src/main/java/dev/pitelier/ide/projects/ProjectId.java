package dev.pitelier.ide.projects;

import java.io.Serializable;
import java.util.regex.Pattern;

/** A project's name for life, safe in a URL and as a folder's name. */
public record ProjectId(String value) implements Serializable {
    private static final Pattern FORM = Pattern.compile("[a-z0-9]{1,32}");

    /** @throws Refusal as for a project that does not exist, if no project could have this id */
    public ProjectId {
        if (!FORM.matcher(value).matches()) {
            throw Catalog.noSuchProject();
        }
    }

    @Override
    public String toString() {
        return value;
    }
}
