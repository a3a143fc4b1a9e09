package dev.pitelier.assets.packing;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.fonts.CharacterSet;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.AssetManifest;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.scripts.ScriptCompiler;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Constant;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A script's part of a pack.
 *
 * @param library the library modules that it needs, by name
 * @param namesData whether it names a file that is no kind of asset, which a pack holds only while something does
 */
record PackedScript(
        Bytes bytecode, Set<String> library, CharacterSet characters, boolean namesUids, boolean namesData) {
    private static final Pattern PATH = Pattern.compile("res://[^'\"\n]*\\.\\w+(?=['\"])");
    private static final Pattern UID = Pattern.compile("(?<=['\"])uid://\\w+(?=['\"])");

    /** @throws ProblemException if it does not compile */
    static PackedScript of(ResPath path, byte[] file, PathResolver paths) {
        CompiledModule module = moduleOf(path, ScriptCompiler.compile(path, file));
        boolean namesUids = module.source().contains(AssetManifest.UID_SCHEME);
        if (namesUids) {
            // The player knows no UIDs. Lines stay where they are, so tracebacks do too.
            String resolved = UID.matcher(module.source())
                    .replaceAll(match -> Matcher.quoteReplacement(paths.tryResolve(path, match.group())
                            .map(target ->
                                    target.toString().replace("'", "\\x27").replace("\"", "\\x22"))
                            .orElse(match.group())));
            module = moduleOf(path, ScriptCompiler.compile(path, resolved));
        }
        var text = new StringBuilder();
        collectText(module.code(), text);
        return new PackedScript(
                Bytes.of(BytecodeFormat.write(module)),
                Library.link(List.of(module)).keySet(),
                CharacterSet.BASIC.with(text),
                namesUids,
                PATH.matcher(module.source())
                        .results()
                        .flatMap(match -> ResPath.tryOf(match.group()).stream())
                        .anyMatch(named -> named.kind() == FileKind.OTHER));
    }

    private static CompiledModule moduleOf(ResPath path, Compilation compilation) {
        return switch (compilation) {
            case Compilation.Compiled compiled -> compiled.module();
            case Compilation.Failed failed ->
                throw new ProblemException(ScriptCompiler.diagnostic(path, failed.problem()));
        };
    }

    private static void collectText(Constant constant, StringBuilder text) {
        switch (constant) {
            case Constant.Text string -> text.append(string.value());
            case Constant.Tuple tuple -> tuple.items().forEach(item -> collectText(item, text));
            case Code code -> code.constants().forEach(item -> collectText(item, text));
            default -> {}
        }
    }
}
