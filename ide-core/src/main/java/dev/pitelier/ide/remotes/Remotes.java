package dev.pitelier.ide.remotes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Supervision;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.Catalog;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.crypto.spec.SecretKeySpec;
import org.eclipse.jgit.lib.Repository;
import org.springframework.security.crypto.encrypt.AesGcmBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** Each project's outside repository. Tokens are stored encrypted, with a key that is not in the database. */
public final class Remotes {
    private static final int MAX_ADDRESS_LENGTH = 500;
    private static final int MAX_USERNAME_LENGTH = 200;
    private static final int MAX_TOKEN_LENGTH = 1_000;
    private static final int KEY_BYTES = 32;

    private final Database database;
    private final RemotePolicy policy;
    private final RemoteGit git;
    private final Path keyFile;

    public Remotes(Database database, DataFolder data, RemotePolicy policy, Quotas quotas) {
        this.database = database;
        this.policy = policy;
        git = new RemoteGit(policy, quotas);
        keyFile = data.root().resolve("secret.key");
    }

    public RemoteGit git() {
        return git;
    }

    /** Checks what someone typed. */
    public Remote describe(String address, String username, String token) {
        if (address.length() > MAX_ADDRESS_LENGTH
                || username.length() > MAX_USERNAME_LENGTH
                || token.length() > MAX_TOKEN_LENGTH) {
            throw Refusal.tooLarge("An address may have " + MAX_ADDRESS_LENGTH + " characters, a username "
                    + MAX_USERNAME_LENGTH + " and a token " + MAX_TOKEN_LENGTH + ".");
        }
        return new Remote(policy.parse(address), username.strip(), token.strip(), Repositories.MAIN_BRANCH);
    }

    /** Makes a project from an outside repository, with its history and branches, and keeps that as its remote. */
    public Project importProject(Projects projects, Account owner, Remote remote) {
        Supervision.requireOutside(database, owner);
        String name =
                remote.address().getPath().replaceFirst("(\\.git)?/*$", "").replaceFirst(".*/", "");
        String title = Catalog.fitTitle(name.isBlank() ? remote.address().getHost() : name);
        var fetched = new CompletableFuture<Remote>();
        Project project = projects.create(owner, title, folder -> {
            Repositories.createBare(folder.repository());
            try (Repository repository = folder.openRepository()) {
                fetched.complete(git.fetchAll(repository, remote));
                if (!Repositories.tip(repository, Repositories.MAIN_BRANCH).exists(ResPath.SETTINGS)) {
                    throw Refusal.invalid("That repository has no pite.toml at its top, so it is not a game project.");
                }
            }
        });
        set(project.id(), fetched.join());
        return project;
    }

    public Optional<Remote> find(ProjectId project) {
        return database.sql()
                .sql("SELECT * FROM project_remote WHERE project_id = ?")
                .param(project.value())
                .query((row, n) -> new Remote(
                        URI.create(row.getString("address")),
                        row.getString("username"),
                        unseal(row.getString("sealed_token")),
                        row.getString("main_branch")))
                .optional();
    }

    public void set(ProjectId project, Remote remote) {
        String sealed = remote.token().isEmpty()
                ? ""
                : Base64.getEncoder()
                        .encodeToString(cipher().encrypt(remote.token().getBytes(UTF_8)));
        database.inTransaction(() -> {
            delete(project);
            database.sql()
                    .sql(
                            "INSERT INTO project_remote (project_id, address, username, sealed_token, main_branch) VALUES (?, ?, ?, ?, ?)")
                    .params(
                            project.value(),
                            remote.address().toString(),
                            remote.username(),
                            sealed,
                            remote.mainBranch())
                    .update();
        });
    }

    public void remove(ProjectId project) {
        database.inTransaction(() -> delete(project));
    }

    private void delete(ProjectId project) {
        database.sql()
                .sql("DELETE FROM project_remote WHERE project_id = ?")
                .param(project.value())
                .update();
    }

    /** If the key has been lost, there is no token, and the owner is asked for it again. */
    private String unseal(String sealed) {
        try {
            return sealed.isEmpty()
                    ? ""
                    : new String(cipher().decrypt(Base64.getDecoder().decode(sealed)), UTF_8);
        } catch (IllegalStateException otherKey) {
            return "";
        }
    }

    private synchronized BytesEncryptor cipher() {
        try {
            if (!Files.exists(keyFile)) {
                // A temporary file can be read by its owner alone.
                Path fresh = Files.createTempFile(keyFile.getParent(), "key-", ".tmp");
                Files.write(
                        fresh,
                        KeyGenerators.secureRandom(KEY_BYTES).generateKey(),
                        StandardOpenOption.WRITE,
                        StandardOpenOption.SYNC);
                Files.move(fresh, keyFile, StandardCopyOption.ATOMIC_MOVE);
            }
            return AesGcmBytesEncryptor.withSecretKey(new SecretKeySpec(Files.readAllBytes(keyFile), "AES"))
                    .build();
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
    }
}
