package dev.pitelier.ide.people;

import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Disk;
import java.util.HashMap;
import java.util.Map;

/** How much of the disk is taken, and by whom. */
public record Usage(Map<AccountId, Share> people, long publishedBytes, long freeBytes) {
    /** One person's projects, with their histories. */
    public record Share(int projects, long bytes) {
        public static final Share NONE = new Share(0, 0);

        Share plus(Share other) {
            return new Share(projects + other.projects, bytes + other.bytes);
        }
    }

    /** Walks the data folder, which takes a moment on a large server. */
    public static Usage measure(Database database, DataFolder data) {
        var people = new HashMap<AccountId, Share>();
        database.sql()
                .sql("SELECT id, owner_id FROM project")
                .query((row, n) -> Map.entry(row.getString("id"), new AccountId(row.getString("owner_id"))))
                .list()
                .forEach(project -> people.merge(
                        project.getValue(),
                        new Share(1, Disk.sizeOf(data.project(project.getKey()).toFile())),
                        Share::plus));
        return new Usage(
                people,
                Disk.sizeOf(data.published().toFile()),
                data.root().toFile().getUsableSpace());
    }

    public Share total() {
        return people.values().stream().reduce(Share.NONE, Share::plus);
    }
}
