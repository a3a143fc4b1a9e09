package dev.pitelier.ide.live;

import dev.pitelier.ide.accounts.AccountId;

/**
 * Who sent an operation. One whose {@code sequence} is not above the client's last is a repeat, and is not applied.
 *
 * @param client empty for a caller in this process, which never sends anything twice
 */
public record Origin(AccountId account, String client, long sequence) {
    /** Another program, such as {@code git} or a text editor. */
    public static final Origin OUTSIDE = of(new AccountId(""));

    public static Origin of(AccountId account) {
        return new Origin(account, "", 0);
    }

    /** Includes the account, so that nobody can use up another person's numbers. */
    String key() {
        return account.value() + "/" + client;
    }
}
