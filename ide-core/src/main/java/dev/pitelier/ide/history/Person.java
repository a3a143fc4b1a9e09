package dev.pitelier.ide.history;

import dev.pitelier.ide.accounts.Account;
import org.eclipse.jgit.lib.PersonIdent;

/** Whom a commit credits. */
public record Person(String name, String email) {
    /** Accounts have no e-mail address, and Git wants one. The domain is reserved for addresses that reach nobody. */
    public static Person of(Account account) {
        return new Person(account.displayName(), account.username() + "@pitelier.invalid");
    }

    PersonIdent ident() {
        return new PersonIdent(name, email);
    }
}
