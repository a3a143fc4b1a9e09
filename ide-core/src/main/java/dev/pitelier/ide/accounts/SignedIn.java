package dev.pitelier.ide.accounts;

import dev.pitelier.ide.rules.Refusal;
import java.util.Optional;

/** Who is making the current request. The server supplies it to the views. */
public interface SignedIn {
    /** @throws Refusal if nobody is signed in */
    default Account account() {
        return find().orElseThrow(() -> new Refusal(Refusal.Reason.FORBIDDEN, "Sign in first."));
    }

    Optional<Account> find();

    /** Whether this is {@code pitelier edit}: one folder, one person, and no accounts or links. */
    boolean isLocal();

    /** An address, relative to the server's root, that signs in as this account once. */
    String entrance(Account account);
}
