package dev.pitelier.ui.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class ManualLinksTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Path README = ROOT.resolve("README.md");

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(README, ROOT.resolve("CONTRIBUTING.md")),
                            files.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }

    private static Document read(Path page) throws IOException {
        return Jsoup.parse(
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(Files.readString(page))));
    }

    /** Those that stay in the project, pictures included. */
    private static List<String> linksIn(Path page) throws IOException {
        return read(page).select("a, img").stream()
                .map(link -> link.attr("href") + link.attr("src"))
                .filter(address -> !address.startsWith("https://"))
                .toList();
    }

    /** As GitHub and the IDE's manual name headings. */
    private static List<String> anchorsIn(Path page) throws IOException {
        return read(page).select("h1, h2, h3, h4").eachText().stream()
                .map(words -> words.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @Test
    void everyLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
        var broken = new ArrayList<String>();
        for (Path page : pages()) {
            for (String link : linksIn(page).stream().distinct().toList()) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                if (!Files.exists(target)
                        || (parts.length == 2 && !anchorsIn(target).contains(parts[1]))) {
                    broken.add(ROOT.relativize(page) + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        List<Path> listed = linksIn(README).stream().map(ROOT::resolve).toList();

        assertThat(pages()).filteredOn(page -> !listed.contains(page)).containsExactly(README);
    }
}
