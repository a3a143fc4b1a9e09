package dev.pitelier.ide.projects;

import dev.pitelier.ide.accounts.Account;

/** Someone who may open a project. */
public record Member(Account account, Access access) {}
