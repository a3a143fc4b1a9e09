package dev.pitelier.cli.gametest;

import dev.pitelier.headless.gametest.TestResult;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes results as the JUnit XML that CI servers read, with one suite for each file. */
final class JunitReport {
    private final XMLStreamWriter xml;

    private JunitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(Path file, List<TestReport.Entry> entries) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        try (Writer out = Files.newBufferedWriter(file)) {
            new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).document(entries);
        } catch (XMLStreamException e) {
            throw new IOException(file + " could not be written.", e);
        }
    }

    private void document(List<TestReport.Entry> entries) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        openGroup("testsuites", "pitelier", entries);
        Map<String, List<TestReport.Entry>> byFile = entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> TestReport.shortPath(entry.result().file()), LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<String, List<TestReport.Entry>> suite : byFile.entrySet()) {
            openGroup("testsuite", suite.getKey(), suite.getValue());
            for (TestReport.Entry entry : suite.getValue()) {
                testCase(suite.getKey(), entry);
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void openGroup(String element, String name, List<TestReport.Entry> entries) throws XMLStreamException {
        open(element);
        xml.writeAttribute("name", legal(name));
        xml.writeAttribute("tests", String.valueOf(entries.size()));
        xml.writeAttribute(
                "failures",
                String.valueOf(entries.stream()
                        .filter(entry -> !entry.result().passed())
                        .count()));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute(
                "time",
                time(entries.stream().mapToDouble(TestReport.Entry::seconds).sum()));
    }

    private void testCase(String file, TestReport.Entry entry) throws XMLStreamException {
        TestResult result = entry.result();
        open("testcase");
        xml.writeAttribute("classname", legal(file.replaceFirst("\\.py$", "").replace('/', '.')));
        xml.writeAttribute("name", legal(result.name().isEmpty() ? file : result.name()));
        xml.writeAttribute("file", legal(file));
        xml.writeAttribute("time", time(entry.seconds()));
        TestResult.Failure failure = result.failure();
        if (failure != null) {
            open("failure");
            xml.writeAttribute("message", legal(failure.message()));
            xml.writeCharacters(legal(TestReport.explanation(failure)));
            xml.writeEndElement();
        }
        if (!result.output().isEmpty()) {
            open("system-out");
            xml.writeCharacters(legal(String.join("\n", result.output())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void open(String element) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    /** XML cannot hold most control characters or half a surrogate pair, even escaped. */
    private static String legal(String text) {
        return text.replaceAll("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]", "?");
    }
}
