package dev.pitelier.ide.classroom.classes;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.Passphrases;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.rules.Words;
import dev.pitelier.ide.storage.Database;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who is in a class. Methods throw {@link Refusal}. */
public final class Enrolment {
    public static final int MAX_STUDENTS = 300;
    private static final int MAX_STEM_LENGTH = 20;

    /** What a student needs to sign in. The password is stored nowhere, so a card can be printed only when it is made. */
    public record Card(Account student, String password) {}

    /** One line of a roster's preview. Someone who is {@code enrolled} already is left out. */
    public record Seat(String name, String username, boolean enrolled) {}

    /** What a code leads to. */
    public record Door(ClassId id, String title) {}

    private final Database database;
    private final Accounts accounts;
    private final Classes classes;

    public Enrolment(Database database, Accounts accounts, Classes classes) {
        this.database = database;
        this.accounts = accounts;
        this.classes = classes;
    }

    /** @param address where the request came from, to slow down guessing */
    public Door door(String typed, String address) {
        String code = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]", "");
        return accounts.guesses()
                .tryCode(
                        code,
                        address,
                        () -> database.sql()
                                .sql(
                                        "SELECT id, title FROM school_class WHERE join_code = ? AND joinable AND NOT archived")
                                .param(code)
                                .query((row, n) -> new Door(new ClassId(row.getString("id")), row.getString("title")))
                                .optional())
                .orElseThrow(() ->
                        Refusal.notFound("No class has that code. Look at the board again, or ask your teacher."));
    }

    public synchronized ClassId join(Account account, String code, String address) {
        Door door = door(code, address);
        checkRoom(door.id, 1);
        add(account, door, account, false);
        classes.changed(door.id);
        return door.id;
    }

    /** Makes a student's account, with a username made from their name. */
    public synchronized Account joinAsNewcomer(String code, String address, String name, String password) {
        Door door = door(code, address);
        checkRoom(door.id, 1);
        String shown = checkName(name);
        accounts.guesses().countSignUp(address);
        Account student = accounts.register(
                Optional.empty(), freeUsername(shown, Set.of()), shown, password, Account.Role.STUDENT);
        add(student, door, student, false);
        classes.changed(door.id);
        return student;
    }

    /** What {@link #enrol} would do. Two of one name in a roster are two people; one who is in the class already is not added again. */
    public List<Seat> preview(Account teacher, ClassId id, List<String> names) {
        var present = new ArrayList<>(classes.students(teacher, id));
        var taken = new HashSet<String>();
        var seats = new ArrayList<Seat>();
        for (String typed : names) {
            String name = checkName(typed);
            Optional<Account> same = present.stream()
                    .filter(student -> student.displayName().equalsIgnoreCase(name))
                    .findFirst();
            same.ifPresent(present::remove);
            String username = same.map(Account::username).orElseGet(() -> freeUsername(name, taken));
            taken.add(username);
            seats.add(new Seat(name, username, same.isPresent()));
        }
        checkRoom(id, (int) seats.stream().filter(seat -> !seat.enrolled).count());
        return seats;
    }

    public synchronized List<Card> enrol(Account teacher, ClassId id, List<String> names) {
        SchoolClass into = classes.requireTeacher(teacher, id);
        into.requireOpen();
        var cards = new ArrayList<Card>();
        for (Seat seat : preview(teacher, id, names)) {
            if (!seat.enrolled) {
                String password = Passphrases.next();
                Account student = accounts.register(
                        Optional.of(teacher), seat.username, seat.name, password, Account.Role.STUDENT);
                add(teacher, new Door(id, into.title()), student, false);
                cards.add(new Card(student, password));
            }
        }
        classes.changed(id);
        return cards;
    }

    /** Only for accounts that a class made: someone who brought their own keeps it to themselves. */
    public Card resetPassword(Account teacher, ClassId id, AccountId who) {
        Account student = classes.students(teacher, id).stream()
                .filter(member -> member.id().equals(who) && member.role() == Account.Role.STUDENT)
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(Refusal.Reason.FORBIDDEN, "Only an administrator can reset that password."));
        String password = Passphrases.next();
        accounts.replacePassword(teacher, student, password);
        return new Card(student, password);
    }

    public synchronized void addTeacher(Account teacher, ClassId id, String username) {
        SchoolClass into = classes.requireTeacher(teacher, id);
        Account colleague = accounts.find(username)
                .filter(Account::canTeach)
                .orElseThrow(() -> Refusal.notFound("No teacher here has the username \"" + username.strip()
                        + "\". The administrator gives that role."));
        add(teacher, new Door(id, into.title()), colleague, true);
        database.change(
                "UPDATE class_member SET teaches = TRUE WHERE class_id = ? AND account_id = ?",
                id.value(),
                colleague.id().value());
        classes.changed(id);
    }

    /** Their account and their work are kept, and are theirs again if they come back. */
    public synchronized void remove(Account teacher, ClassId id, AccountId who) {
        SchoolClass from = classes.requireTeacher(teacher, id);
        if (classes.members(id, true).stream().allMatch(other -> other.id().equals(who))) {
            throw Refusal.invalid("A class needs a teacher. Add another one first.");
        }
        database.change("DELETE FROM class_member WHERE class_id = ? AND account_id = ?", id.value(), who.value());
        accounts.audit().note(teacher.id().value(), AuditLog.Deed.CLASS_LEFT, who.value(), from.title());
        classes.changed(id);
    }

    private void add(Account actor, Door door, Account member, boolean teaches) {
        if (classes.list(member).stream().noneMatch(joined -> joined.id().equals(door.id))) {
            database.change(
                    "INSERT INTO class_member (class_id, account_id, teaches) VALUES (?, ?, ?)",
                    door.id.value(),
                    member.id().value(),
                    teaches);
            accounts.audit()
                    .note(
                            actor.id().value(),
                            AuditLog.Deed.CLASS_JOINED,
                            member.id().value(),
                            door.title);
        }
    }

    private void checkRoom(ClassId id, int more) {
        if (classes.members(id, false).size() + more > MAX_STUDENTS) {
            throw Refusal.tooLarge("That is past the limit of " + MAX_STUDENTS + " students for one class.");
        }
    }

    private static String checkName(String name) {
        return Words.line(
                "A name", Normalizer.normalize(name, Normalizer.Form.NFC), 1, Accounts.MAX_DISPLAY_NAME_LENGTH);
    }

    /** The first name and an initial, without accents, which a shared keyboard may lack. */
    private String freeUsername(String name, Set<String> promised) {
        List<String> parts = Stream.of(Normalizer.normalize(name, Normalizer.Form.NFKD)
                        .toLowerCase(Locale.ROOT)
                        .split("\\s+", -1))
                .map(part -> part.replaceAll("[^\\p{L}\\p{N}]", ""))
                .filter(part -> !part.isEmpty())
                .toList();
        String stem = parts.isEmpty()
                ? "student"
                : start(parts.getFirst(), MAX_STEM_LENGTH) + (parts.size() > 1 ? "." + start(parts.getLast(), 1) : "");
        String username = stem;
        for (int n = 2; promised.contains(username) || accounts.find(username).isPresent(); n++) {
            username = stem + n;
        }
        return username;
    }

    private static String start(String word, int letters) {
        return word.substring(0, word.offsetByCodePoints(0, Math.min(letters, word.codePointCount(0, word.length()))));
    }
}
