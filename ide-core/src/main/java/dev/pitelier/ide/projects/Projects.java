package dev.pitelier.ide.projects;

import dev.pitelier.assets.archive.ProjectZip;
import dev.pitelier.assets.creation.NewProject;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.Transaction;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.Person;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.templates.Template;
import dev.pitelier.templates.Templates;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The project list: making, copying, renaming and deleting. Methods throw {@link Refusal}. */
public final class Projects {
    private static final int MAX_THUMBNAIL_BYTES = 512 << 10;
    private static final byte[] PNG_SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

    /** Fills the folder of a project that nobody can see yet. */
    public interface Filler {
        void fill(ProjectFolder folder) throws IOException;
    }

    private final Catalog catalog;
    private final OpenProjects open;
    private final DataFolder data;
    private final Quotas quotas;
    private final Consumer<ProjectId> beforeDestroying;

    public Projects(
            Catalog catalog, OpenProjects open, DataFolder data, Quotas quotas, Consumer<ProjectId> beforeDestroying) {
        this.catalog = catalog;
        this.open = open;
        this.data = data;
        this.quotas = quotas;
        this.beforeDestroying = beforeDestroying;
    }

    /** The projects that this person may open, and those in their bin, the last edited first. */
    public List<Project> list(Account account) {
        return catalog.list(account);
    }

    public Project createFromTemplate(Account owner, String title, String templateId) {
        Template template =
                Templates.find(templateId).orElseThrow(() -> Refusal.notFound("There is no such template."));
        return create(owner, title, folder -> {
            start(
                    folder,
                    owner,
                    NewProject.files(title.strip(), template.files()),
                    "Start from the " + template.title() + " template");
            Files.write(folder.thumbnail(), template.picture());
        });
    }

    /** @param files by path from the project's root */
    public Project createFromFiles(Account owner, String title, Map<String, byte[]> files) {
        return create(owner, title, folder -> start(folder, owner, NewProject.files(title.strip(), files), "Start"));
    }

    public Project createEmpty(Account owner, String title) {
        return create(
                owner,
                title,
                folder -> start(folder, owner, NewProject.blank(title.strip()), "Start an empty project"));
    }

    /** Its files are taken as they are, broken or not, so that they can be mended in the IDE. */
    public Project createFromZip(Account owner, String title, InputStream zip) {
        return create(owner, title, folder -> {
            Path archive = folder.root().resolve("upload.zip");
            receive(zip, archive);
            ProjectZip.extract("the zip", archive, Files.createDirectories(folder.files(Repositories.MAIN_BRANCH)));
            Files.delete(archive);
            adopt(folder, owner, "Import from a zip");
        });
    }

    /** Copies the main branch as it is now, without its history. */
    public Project duplicate(Account account, ProjectId id) {
        Project original = catalog.require(account, id, Access.VIEWER);
        return create(account, Catalog.fitTitle(original.title()) + " copy", folder -> {
            Disk.copy(open.files(id), folder.files(Repositories.MAIN_BRANCH));
            adopt(folder, account, "Copy " + original.title());
            if (hasThumbnail(id)) {
                Files.copy(open.folder(id).thumbnail(), folder.thumbnail());
            }
        });
    }

    /** Writes a new project's files into a folder. */
    public interface Source {
        void copyTo(Path folder) throws IOException;
    }

    /** Starts a project from files that come from elsewhere, with this message on its first commit. */
    public Project createFromFiles(Account owner, String title, String message, Source source) {
        return create(owner, title, folder -> {
            source.copyTo(Files.createDirectories(folder.files(Repositories.MAIN_BRANCH)));
            adopt(folder, owner, message);
        });
    }

    /** Makes a project whole or not at all. {@code filler} must leave a repository with a main branch. */
    public Project create(Account owner, String title, Filler filler) {
        String checked = Catalog.checkTitle(title);
        quotas.checkProjectCount(catalog.countOwned(owner) + 1);
        var id = new ProjectId(Tokens.random(16));
        Path unfinished = data.scratch().resolve("project-" + id);
        try {
            filler.fill(new ProjectFolder(Files.createDirectories(unfinished), Optional.empty()));
            Disk.install(unfinished, data.project(id.value()));
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        } catch (ProblemException | UncheckedIOException e) {
            throw Refusal.of(e);
        } finally {
            Disk.discard(unfinished);
        }
        catalog.add(id, owner, checked);
        return catalog.require(owner, id, Access.OWNER);
    }

    private void start(ProjectFolder folder, Account owner, Map<ResPath, byte[]> files, String message)
            throws IOException {
        for (var file : files.entrySet()) {
            Disk.write(folder.files(Repositories.MAIN_BRANCH), file.getKey(), file.getValue());
        }
        commitFirst(folder, owner, message);
    }

    private void adopt(ProjectFolder folder, Account owner, String message) throws IOException {
        Transaction.run(new FolderFiles(folder.files(Repositories.MAIN_BRANCH)), files -> {
            NewProject.adopt(files);
            return true;
        });
        commitFirst(folder, owner, message);
    }

    private void commitFirst(ProjectFolder folder, Account owner, String message) throws IOException {
        var files = new FolderFiles(folder.files(Repositories.MAIN_BRANCH));
        List<ResPath> paths = files.list();
        paths.forEach(path -> quotas.checkFile(path, files.size(path)));
        quotas.checkProject(paths.size(), paths.stream().mapToLong(files::size).sum());
        Repositories.createFrom(folder.repository(), files.root(), Person.of(owner), message);
    }

    private void receive(InputStream in, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            var buffer = new byte[1 << 16];
            long total = 0;
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                total += read;
                quotas.checkProject(0, total);
                out.write(buffer, 0, read);
            }
        }
    }

    public void rename(Account account, ProjectId id, String title) {
        catalog.require(account, id, Access.OWNER);
        catalog.rename(id, title);
    }

    /** Moves a project to the bin, and closes it for everyone. Its share links go on playing. */
    public void bin(Account account, ProjectId id) {
        catalog.require(account, id, Access.OWNER);
        catalog.setBinned(id, true);
        open.close(id, "The project has been moved to the bin.");
    }

    public void restore(Account account, ProjectId id) {
        catalog.require(account, id, Access.OWNER);
        catalog.setBinned(id, false);
    }

    /** Deletes a project in the bin for good, with its history and its share links. */
    public void destroy(Account account, ProjectId id) {
        if (!catalog.require(account, id, Access.OWNER).binned()) {
            throw Refusal.invalid("Move the project to the bin first.");
        }
        erase(id);
    }

    void erase(ProjectId id) {
        beforeDestroying.accept(id);
        catalog.remove(id);
        open.close(id, "The project has been deleted.");
        Disk.discard(data.project(id.value()));
    }

    public boolean hasThumbnail(ProjectId id) {
        return Files.isRegularFile(open.folder(id).thumbnail());
    }

    public byte[] thumbnail(Account account, ProjectId id) {
        catalog.require(account, id, Access.VIEWER);
        try {
            return Files.readAllBytes(open.folder(id).thumbnail());
        } catch (IOException e) {
            throw Refusal.notFound("This project has no picture yet.");
        }
    }

    public void setThumbnail(Account account, ProjectId id, InputStream png) {
        catalog.require(account, id, Access.EDITOR);
        try {
            byte[] bytes = png.readNBytes(MAX_THUMBNAIL_BYTES + 1);
            if (bytes.length > MAX_THUMBNAIL_BYTES || Arrays.mismatch(bytes, PNG_SIGNATURE) != PNG_SIGNATURE.length) {
                throw Refusal.invalid("A project's picture is a PNG of up to " + (MAX_THUMBNAIL_BYTES >> 10) + " KB.");
            }
            AtomicFiles.write(open.folder(id).thumbnail(), bytes);
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
    }
}
