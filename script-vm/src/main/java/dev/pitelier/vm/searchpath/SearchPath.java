package dev.pitelier.vm.searchpath;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Folders that are searched in order for modules, as {@code sys.path} is. Every folder's path ends in a slash. */
public final class SearchPath {
    private static final String ROOT = "res://";
    private static final String SUFFIX = ".py";

    /**
     * What a dotted name stands for.
     *
     * @param file the module's source, or null for a folder with no {@code __init__.py}. Such a folder counts only if
     *     the standard library has no module of its name
     * @param folders where its submodules are; empty unless it is a package
     */
    public record Found(@Nullable String file, List<String> folders) {
        public boolean isPackage() {
            return !folders.isEmpty();
        }
    }

    private final List<String> folders;
    private final Set<String> files;
    private final Set<String> foldersWithScripts;

    private SearchPath(List<String> folders, Set<String> files, Set<String> foldersWithScripts) {
        this.folders = List.copyOf(folders);
        this.files = files;
        this.foldersWithScripts = foldersWithScripts;
    }

    /** @param files the path of every script, spelled as the folders are */
    public static SearchPath of(List<String> folders, Collection<String> files) {
        Set<String> above = new HashSet<>();
        for (String file : files) {
            for (int slash = file.indexOf('/'); slash >= 0; slash = file.indexOf('/', slash + 1)) {
                above.add(file.substring(0, slash + 1));
            }
        }
        return new SearchPath(folders, new HashSet<>(files), above);
    }

    /** What every script of a game can import, given the {@code res://} path of each. Add to it with {@link #from}. */
    public static SearchPath ofGame(Collection<String> files) {
        return of(List.of(ROOT + "vendor/", ROOT + "plugins/", ROOT), files);
    }

    /** This path, with the folder of a script in front. */
    public SearchPath from(String script) {
        List<String> all = new ArrayList<>(folders);
        all.remove(folderOf(script));
        all.add(0, folderOf(script));
        return within(all);
    }

    /** The same files, searched in other folders. */
    public SearchPath within(List<String> otherFolders) {
        return new SearchPath(otherFolders, files, foldersWithScripts);
    }

    public static String folderOf(String file) {
        return file.substring(0, file.lastIndexOf('/') + 1);
    }

    public @Nullable Found find(String dottedName) {
        Found found = new Found(null, folders);
        int start = 0;
        while (found != null && start <= dottedName.length()) {
            int dot = dottedName.indexOf('.', start);
            int end = dot < 0 ? dottedName.length() : dot;
            found = findIn(found.folders(), dottedName.substring(start, end));
            start = end + 1;
        }
        return found;
    }

    /** The path of every script, in no promised order. */
    public List<String> files() {
        return List.copyOf(files);
    }

    private @Nullable Found findIn(List<String> places, String name) {
        List<String> portions = new ArrayList<>();
        for (String place : places) {
            String folder = place + name + "/";
            if (files.contains(folder + "__init__" + SUFFIX)) {
                return new Found(folder + "__init__" + SUFFIX, List.of(folder));
            }
            if (files.contains(place + name + SUFFIX)) {
                return new Found(place + name + SUFFIX, List.of());
            }
            if (foldersWithScripts.contains(folder)) {
                portions.add(folder);
            }
        }
        return portions.isEmpty() ? null : new Found(null, portions);
    }
}
