package dev.pitelier.assets.sources;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.media.MediaFacts;
import dev.pitelier.assets.scripts.ExportedField;
import dev.pitelier.assets.scripts.ScriptClass;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.scripts.ScriptLiteral;
import dev.pitelier.engine.binary.BinaryWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Writes the parts of {@link StoredFacts}, each in the order of its record's fields. */
record FactWriter(BinaryWriter out) {
    <T> void memo(Memo<T> memo, Consumer<T> value) {
        out.list(memo.kept.entrySet(), entry -> {
            out.text(entry.getKey().path());
            out.text(entry.getValue().stamp());
            out.optional(entry.getValue().value(), value);
            out.list(entry.getValue().problems(), this::diagnostic);
        });
    }

    void media(MediaFacts facts) {
        out.text(facts.hash());
        out.longInteger(facts.size());
        out.count(facts.width());
        out.count(facts.height());
        out.list(facts.problems(), this::diagnostic);
    }

    void script(ScriptFacts facts) {
        out.bool(facts.compiles());
        out.list(facts.problems(), this::diagnostic);
        out.list(facts.classes(), this::scriptClass);
        out.list(facts.literals(), this::literal);
        out.list(facts.words(), out::text);
        out.list(facts.imports(), path -> out.text(path.path()));
        out.list(facts.importedNames(), imported -> {
            out.text(imported.name());
            out.integer(imported.level());
            out.text(imported.target());
        });
        out.list(facts.otherNames(), out::text);
        out.optional(facts.global(), this::location);
        out.bool(facts.reshapesTree());
    }

    private void scriptClass(ScriptClass type) {
        out.text(type.name());
        out.list(type.bases(), out::text);
        location(type.location());
        out.list(type.exports(), this::field);
        out.map(type.signals(), payload -> out.list(payload, out::text));
        out.list(type.methods(), out::text);
        out.map(type.attributes(), this::location);
        out.list(type.nodePaths(), this::literal);
    }

    private void field(ExportedField field) {
        out.text(field.name());
        out.text(field.type().name());
        out.text(field.defaultValue().toToml());
        out.optional(field.min(), out::number);
        out.optional(field.max(), out::number);
        out.list(field.choices(), out::text);
        out.text(field.doc());
    }

    private void literal(ScriptLiteral literal) {
        out.text(literal.role().name());
        out.text(literal.text());
        location(literal.location());
    }

    private void diagnostic(Diagnostic diagnostic) {
        out.text(diagnostic.severity().name());
        out.text(diagnostic.kind().name());
        location(diagnostic.location());
        List.of(diagnostic.message(), diagnostic.why(), diagnostic.fix()).forEach(out::text);
    }

    private void location(Location at) {
        out.optional(at.file(), out::text);
        out.optional(at.node(), out::text);
        IntStream.of(at.line(), at.column(), at.length()).forEach(out::integer);
    }
}
