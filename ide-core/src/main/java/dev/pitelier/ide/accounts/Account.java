package dev.pitelier.ide.accounts;

import java.io.Serializable;

/** A person who can sign in. {@code username} is lower case; {@code displayName} is any text. */
public record Account(AccountId id, String username, String displayName, Role role) implements Serializable {
    /** What a person may do on the server as a whole. No role opens other people's projects. */
    public enum Role {
        ADMINISTRATOR,
        TEACHER,
        MEMBER,
        /** Made by a class, whose teachers can reset its password and decide what it may share. */
        STUDENT
    }

    public boolean isAdministrator() {
        return role == Role.ADMINISTRATOR;
    }

    public boolean canTeach() {
        return isAdministrator() || role == Role.TEACHER;
    }
}
