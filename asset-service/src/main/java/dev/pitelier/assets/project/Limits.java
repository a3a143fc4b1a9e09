package dev.pitelier.assets.project;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;

/** The sizes past which a project's files are refused. */
public final class Limits {
    public static final long MEGABYTE = 1 << 20;
    public static final long ASSET_BYTES = 100 * MEGABYTE;
    public static final long PROJECT_BYTES = 1024 * MEGABYTE;
    public static final int PROJECT_FILES = 20_000;
    public static final int IMAGE_SIDE = 8_192;

    /** Of a picture that the pixel editor opens. Each stroke encodes it again, on the project's one writer. */
    public static final int DRAWN_PIXELS = 1 << 20;

    public static final long TOML_BYTES = 32 * MEGABYTE;
    public static final long SCRIPT_BYTES = 2 * MEGABYTE;
    public static final int SCENE_NODES = 200_000;
    public static final int TREE_DEPTH = 256;
    public static final int INSTANCE_DEPTH = 32;
    public static final int TOML_NESTING = 64;

    private Limits() {}

    /** The most that a file of this name may hold. */
    public static long bytesFor(ResPath path) {
        if (path.kind() == FileKind.SCRIPT) return SCRIPT_BYTES;
        return path.kind().isText() || path.extension().equals("toml") ? TOML_BYTES : ASSET_BYTES;
    }

    /** @throws ProblemException if {@code size} is more than a file of this name may hold */
    public static void checkSize(ResPath path, long size) {
        if (size > bytesFor(path)) {
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    path.location(),
                    "this " + path.kind().word() + " is larger than the limit of " + bytesFor(path) / MEGABYTE + " MB",
                    "Make it smaller, or split it into several files.");
        }
    }
}
