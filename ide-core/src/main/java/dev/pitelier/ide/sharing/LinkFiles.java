package dev.pitelier.ide.sharing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import dev.pitelier.assets.export.Licences;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Links as static files. A link's folder holds its page, pack and picture. It lies among the published games only while
 * anyone may play it, so a plain web server can give those out. The engine lies there under a name made from its
 * content, so games share it and each keeps the one that it was published with.
 */
final class LinkFiles {
    static final String PAGE = "index.html";
    static final String PICTURE = "picture.png";

    private static final int NAME_LENGTH = 16;

    /** The page as its own engine's release wrote it, from which {@link #PAGE} is made whenever the terms change. */
    private static final String PLAIN_PAGE = "plain_page";

    private final DataFolder data;
    private final Player player;

    LinkFiles(DataFolder data, Player player) {
        this.data = data;
        this.player = player;
    }

    Path folderOf(ShareLink link) {
        return link.isOpen() ? open(link) : closed(link);
    }

    /** Makes the link's folder, or replaces its game. */
    void write(ShareLink link, byte[] pack, Optional<byte[]> picture) throws IOException {
        String packName = Tokens.sha256(pack).substring(0, NAME_LENGTH) + ".pack";
        // Players keep their saves from one version of a game to the next. The project's id stays out of the page.
        String saveKey = Tokens.sha256(link.project().value()).substring(0, NAME_LENGTH);
        String page = player.page(link.title(), "../" + publishEngine() + "/", packName, saveKey);
        settle(link);
        Path folder = folderOf(link);
        // Someone may be between fetching the last page and its pack, so that one stays.
        String lastPage = Files.exists(folder.resolve(PAGE)) ? Files.readString(folder.resolve(PAGE)) : "";
        AtomicFiles.write(folder.resolve(packName), pack);
        AtomicFiles.write(folder.resolve(packName + ".gz"), gzipped(pack));
        if (picture.isPresent()) {
            AtomicFiles.write(folder.resolve(PICTURE), picture.get());
        }
        AtomicFiles.write(folder.resolve(PLAIN_PAGE), page.getBytes(UTF_8));
        writePage(link);
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString().replaceFirst("\\.gz$", "");
                if (name.endsWith(".pack") && !name.equals(packName) && !lastPage.contains(name)) {
                    Files.delete(file);
                }
            }
        }
    }

    /** Moves the folder to where the link's terms want it. */
    void settle(ShareLink link) throws IOException {
        Path wrong = link.isOpen() ? closed(link) : open(link);
        if (Files.isDirectory(wrong)) {
            Files.createDirectories(Objects.requireNonNull(folderOf(link).getParent()));
            Files.move(wrong, folderOf(link), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    void writePage(ShareLink link) throws IOException {
        Path folder = folderOf(link);
        String head = link.terms().audience() == ShareLink.Audience.LISTED
                ? ""
                : "<meta name=\"robots\" content=\"noindex\">\n";
        if (Files.exists(folder.resolve(PICTURE))) {
            head +=
                    "<meta property=\"og:image\" content=\"%s\">\n<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
                            .formatted(escapeHtml4(link.origin() + link.path() + PICTURE));
        }
        String remix = link.terms().remixable()
                ? "<a id=\"remix\" href=\"%s\" target=\"_blank\">Remix</a>\n"
                        .formatted(escapeHtml4(link.origin() + "/remix/" + link.id()))
                : "";
        String page = Files.readString(folder.resolve(PLAIN_PAGE))
                .replace("</head>", head + "</head>")
                .replace("</nav>", remix + "</nav>");
        // A page for members is served from another address than the engine's.
        AtomicFiles.write(
                folder.resolve(PAGE),
                (link.isOpen() ? page : page.replace("\"../engine-", "\"/play/engine-")).getBytes(UTF_8));
    }

    void delete(ShareLink link) throws IOException {
        Disk.deleteTree(open(link));
        Disk.deleteTree(closed(link));
    }

    private static byte[] gzipped(byte[] plain) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    private Path open(ShareLink link) {
        return data.published().resolve(link.id());
    }

    private Path closed(ShareLink link) {
        return data.project(link.project().value()).resolve("links").resolve(link.id());
    }

    private String publishEngine() throws IOException {
        var files = new TreeMap<String, byte[]>();
        player.fileNames().forEach(name -> files.put(name, player.read(name)));
        String name = "engine-"
                + Tokens.sha256(files.values().stream().map(Tokens::sha256).collect(Collectors.joining()))
                        .substring(0, NAME_LENGTH);
        if (Files.isDirectory(data.published().resolve(name))) {
            return name;
        }
        Path unfinished = Files.createDirectories(data.scratch().resolve("engine-" + Tokens.random(NAME_LENGTH)));
        try {
            for (var file : files.entrySet()) {
                Files.write(unfinished.resolve(file.getKey()), file.getValue());
                Files.write(unfinished.resolve(file.getKey() + ".gz"), gzipped(file.getValue()));
            }
            Files.writeString(unfinished.resolve(Licences.FILE), Licences.ofWebPlayer());
            Disk.install(unfinished, data.published().resolve(name));
        } finally {
            Disk.discard(unfinished);
        }
        return name;
    }
}
