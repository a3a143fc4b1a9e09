package dev.pitelier.ide.accounts;

import static java.util.Objects.requireNonNull;

import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;

/** The server's accounts. Methods that change something throw {@link Refusal} for bad input. */
public final class Accounts {
    public static final int MIN_PASSWORD_LENGTH = 8;
    public static final int MAX_DISPLAY_NAME_LENGTH = 80;
    private static final Pattern USERNAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,39}");

    private final Database database;
    private final AuditLog audit;
    private final Supervision supervision;
    private final Guesses guesses = new Guesses(InstantSource.system());
    private final PasswordEncoder passwords = new BCryptPasswordEncoder();
    private final String setupToken = Tokens.random(32);

    public Accounts(Database database) {
        this.database = database;
        audit = new AuditLog(database);
        supervision = new Supervision(database);
    }

    public AuditLog audit() {
        return audit;
    }

    public Supervision supervision() {
        return supervision;
    }

    public Guesses guesses() {
        return guesses;
    }

    /** The secret of the link {@code /setup/<token>}: new at each start, and gone once there is an account. */
    public Optional<String> setupToken() {
        long count = database.sql()
                .sql("SELECT COUNT(*) FROM account")
                .query(Long.class)
                .single();
        return count == 0 ? Optional.of(setupToken) : Optional.empty();
    }

    public boolean isSetupToken(String token) {
        return setupToken().filter(secret -> Tokens.matches(secret, token)).isPresent();
    }

    /** Uses up the one-time link. A blank display name becomes the username. */
    public synchronized Account createAdministrator(
            String token, String username, String displayName, String password) {
        if (!isSetupToken(token)) {
            throw Refusal.notFound(
                    "This set-up link has been used, or the server has restarted. Sign in, or use the link that the server printed last.");
        }
        return register(Optional.empty(), username, displayName, password, Account.Role.ADMINISTRATOR);
    }

    /** Adds an account, as an administrator may. */
    public Account create(
            Account administrator, String username, String displayName, String password, Account.Role role) {
        requireAdministrator(administrator);
        return register(Optional.of(administrator), username, displayName, password, role);
    }

    /** Adds an account. The caller has checked that its maker may, or that it may make itself. */
    public Account register(
            Optional<Account> maker, String username, String displayName, String password, Account.Role role) {
        Account made = insert(username, displayName, password, role);
        audit.note(
                maker.orElse(made).id().value(),
                AuditLog.Deed.ACCOUNT_CREATED,
                made.id().value(),
                role.name());
        return made;
    }

    public void setRole(Account administrator, AccountId account, Account.Role role) {
        requireAdministrator(administrator);
        if (account.equals(administrator.id())) {
            throw Refusal.invalid("You cannot change your own role. Ask another administrator.");
        }
        changeRole(administrator.id().value(), account, role);
    }

    /** Open pages act with the role that they were opened with, so the person must sign in again. */
    private void changeRole(String actor, AccountId account, Account.Role role) {
        database.change("UPDATE account SET account_role = ? WHERE id = ?", role.name(), account.value());
        signOut(account);
        audit.note(actor, AuditLog.Deed.ROLE_CHANGED, account.value(), role.name());
    }

    /** For the command line: makes this account an administrator with this password, creating it if needed. */
    public synchronized void recover(String username, String password) {
        Account account = find(username).orElseGet(() -> insert(username, "", password, Account.Role.ADMINISTRATOR));
        setPassword(account.id(), password);
        guesses.forgive(username);
        audit.note(AuditLog.NOBODY, AuditLog.Deed.PASSWORD_SET, account.id().value(), "");
        changeRole(AuditLog.NOBODY, account.id(), Account.Role.ADMINISTRATOR);
    }

    /**
     * As {@link #authenticate}, for a stranger at an address.
     *
     * @throws Refusal after too many wrong passwords
     */
    public Optional<Account> signIn(String username, String password, String address) {
        if (username.indexOf('\0') >= 0) {
            return Optional.empty();
        }
        if (!guesses.admitPassword(username, address)) {
            find(username)
                    .filter(account -> guesses.isFirstRefusal(username))
                    .ifPresent(account -> audit.note(
                            AuditLog.NOBODY,
                            AuditLog.Deed.GUESSES_STOPPED,
                            account.id().value(),
                            address));
            throw Refusal.tooLarge("Too many wrong passwords.");
        }
        Optional<Account> found = authenticate(username, password);
        found.ifPresent(account -> {
            guesses.succeeded(username, address);
            audit.note(account.id().value(), AuditLog.Deed.SIGNED_IN, AuditLog.NOBODY, address);
        });
        return found;
    }

    /** Every account by username, as an administrator may see them. */
    public List<Account> list(Account administrator) {
        requireAdministrator(administrator);
        return database.sql()
                .sql("SELECT * FROM account ORDER BY username")
                .query((row, n) -> read(row))
                .list();
    }

    /** Finds an account, whatever the letter case of the name. */
    public Optional<Account> find(String username) {
        return database.sql()
                .sql("SELECT * FROM account WHERE username = ?")
                .param(canonical(username))
                .query((row, n) -> read(row))
                .optional();
    }

    public Optional<Account> find(AccountId id) {
        return database.sql()
                .sql("SELECT * FROM account WHERE id = ?")
                .param(id.value())
                .query((row, n) -> read(row))
                .optional();
    }

    /** The account, if the password is its own. */
    public Optional<Account> authenticate(String username, String password) {
        Optional<String> hash = database.sql()
                .sql("SELECT password_hash FROM account WHERE username = ?")
                .param(canonical(username))
                .query(String.class)
                .optional();
        if (hash.isEmpty()) {
            // Takes as long as a wrong password, so that the time does not tell which names exist.
            hash(password);
            return Optional.empty();
        }
        return passwords.matches(condense(password), hash.get()) ? find(username) : Optional.empty();
    }

    /** Signs them out everywhere too, such as on a shared laptop that they walked away from, and revokes their Git tokens. */
    public void changePassword(Account account, String current, String replacement) {
        if (authenticate(account.username(), current).isEmpty()) {
            throw Refusal.invalid("That is not your current password.");
        }
        replacePassword(account, account, replacement);
    }

    /** Sets someone's password, signs them out everywhere, and revokes their Git tokens. */
    public void resetPassword(Account administrator, AccountId account, String replacement) {
        requireAdministrator(administrator);
        replacePassword(
                administrator,
                find(account).orElseThrow(() -> Refusal.notFound("There is no such account.")),
                replacement);
    }

    /** As {@link #resetPassword}, for a caller who has checked that {@code actor} may. */
    public void replacePassword(Account actor, Account account, String replacement) {
        setPassword(account.id(), replacement);
        guesses.forgive(account.username());
        audit.note(actor.id().value(), AuditLog.Deed.PASSWORD_SET, account.id().value(), "");
    }

    private void signOut(AccountId account) {
        database.inTransaction(() -> database.sql()
                .sql("DELETE FROM sign_in WHERE account_id = ?")
                .param(account.value())
                .update());
    }

    /** The one account of {@code pitelier edit}. Nobody knows its password. */
    public synchronized Account local(String displayName) {
        return find("local").orElseGet(() -> insert("local", displayName, Tokens.random(32), Account.Role.MEMBER));
    }

    /** Whoever knew the old password could have signed in or made a Git token with it, so those end too. */
    private void setPassword(AccountId account, String password) {
        checkPassword(password);
        String hash = hash(password);
        database.inTransaction(() -> {
            database.sql()
                    .sql("UPDATE account SET password_hash = ? WHERE id = ?")
                    .params(hash, account.value())
                    .update();
            for (String ending :
                    List.of("DELETE FROM sign_in WHERE account_id = ?", "DELETE FROM git_token WHERE account_id = ?")) {
                database.sql().sql(ending).param(account.value()).update();
            }
        });
    }

    private Account insert(String username, String displayName, String password, Account.Role role) {
        String name = canonical(username);
        if (!USERNAME.matcher(name).matches()) {
            throw Refusal.invalid(
                    "A username has up to 40 letters, digits, dots, hyphens or underscores, and starts with a letter or digit.");
        }
        String shown = displayName.isBlank() ? username.strip() : displayName.strip();
        if (shown.length() > MAX_DISPLAY_NAME_LENGTH || shown.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.invalid("A name is one line of up to " + MAX_DISPLAY_NAME_LENGTH + " characters.");
        }
        checkPassword(password);
        var account = new Account(new AccountId(Tokens.random(16)), name, shown, role);
        try {
            database.sql()
                    .sql(
                            "INSERT INTO account (id, username, display_name, password_hash, account_role, created_at) VALUES (?, ?, ?, ?, ?, ?)")
                    .params(account.id().value(), name, shown, hash(password), role.name(), System.currentTimeMillis())
                    .update();
        } catch (DuplicateKeyException e) {
            throw Refusal.invalid("The username \"" + name + "\" is taken. Choose another.");
        }
        database.sync();
        return account;
    }

    public static void requireAdministrator(Account account) {
        if (!account.isAdministrator()) {
            throw new Refusal(Refusal.Reason.FORBIDDEN, "Only an administrator can manage accounts.");
        }
    }

    private static void checkPassword(String password) {
        if (password.length() < MIN_PASSWORD_LENGTH) {
            throw Refusal.invalid("A password needs at least " + MIN_PASSWORD_LENGTH + " characters.");
        }
    }

    private String hash(String password) {
        return requireNonNull(passwords.encode(condense(password)));
    }

    /** bcrypt reads only 72 bytes, and keyboards differ in how they spell an accent. */
    private static String condense(String password) {
        return Tokens.sha256(Normalizer.normalize(password, Normalizer.Form.NFKC));
    }

    static String canonical(String username) {
        return Normalizer.normalize(username.strip(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** Reads a row that has the columns of the account table. */
    public static Account read(ResultSet row) throws SQLException {
        return new Account(
                new AccountId(row.getString("id")),
                row.getString("username"),
                row.getString("display_name"),
                Account.Role.valueOf(row.getString("account_role")));
    }
}
