package dev.pitelier.ide.projects;

import dev.pitelier.ide.rules.Refusal;

/** What a person may do in one project. Each level includes those before it. */
public enum Access {
    VIEWER,
    EDITOR,
    OWNER;

    public boolean includes(Access other) {
        return compareTo(other) >= 0;
    }

    /** @throws Refusal unless this includes {@code needed} */
    public void require(Access needed) {
        if (!includes(needed)) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN,
                    needed == OWNER
                            ? "Only the project's owner can do that."
                            : "You can look at this project, but not change it.");
        }
    }
}
