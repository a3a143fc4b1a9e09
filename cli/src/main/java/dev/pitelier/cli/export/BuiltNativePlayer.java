package dev.pitelier.cli.export;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.export.Desktop;
import dev.pitelier.assets.export.NativePlayer;
import dev.pitelier.cli.toolchain.Runtimes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The desktop player of this build, gathered from our own class path. */
public final class BuiltNativePlayer implements NativePlayer {
    private static final String MAIN = "dev.pitelier.desktop.ExportedGame";

    /** A class from each part that goes into {@code player.jar}. None is of the compiler, the editor or Spring. */
    private static final List<String> OWN =
            List.of(MAIN, "dev.pitelier.engine.game.Game", "dev.pitelier.vm.object.Vm", "org.dyn4j.Version");

    /** A class from each jar that is carried as it is. */
    private static final List<String> LIBRARIES = List.of(
            "org.lwjgl.Version",
            "org.lwjgl.glfw.GLFW",
            "org.lwjgl.opengl.GL",
            "org.lwjgl.openal.AL",
            "org.lwjgl.stb.STBImage",
            "com.jcraft.jorbis.Info",
            "javazoom.jl.decoder.Decoder",
            "org.jflac.FLACDecoder");

    @Override
    public Bundle libraries(Desktop system) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (String name : LIBRARIES) {
            jars.add(sourceOf(name));
        }
        for (String library : nativeLibraries(system)) {
            jars.add(jarOf(library));
        }
        Bundle bundle = new Bundle();
        for (Path jar : jars) {
            bundle.add(jar.getFileName().toString(), Files.readAllBytes(jar));
        }
        bundle.add("sqlite-jdbc.jar", sqliteJar(system));
        return bundle.add(
                "player.jar", playerJar(String.join(" ", bundle.files().keySet())));
    }

    @Override
    public Optional<Bundle> runtime(Desktop system) throws IOException {
        return Runtimes.ofUser().forExport(system);
    }

    private static List<String> nativeLibraries(Desktop system) {
        List<String> folders = system == Desktop.WINDOWS
                ? List.of("windows/x64")
                : List.of(system.id() + "/x64", system.id() + "/arm64");
        String prefix = system == Desktop.WINDOWS ? "" : "lib";
        String suffix = switch (system) {
            case LINUX -> ".so";
            case WINDOWS -> ".dll";
            case MACOS -> ".dylib";
        };
        String openAl = system == Desktop.WINDOWS ? "OpenAL" : "openal";
        return folders.stream()
                .flatMap(folder -> Stream.of(
                                "%slwjgl",
                                "glfw/%sglfw", "opengl/%slwjgl_opengl", "openal/%s" + openAl, "stb/%slwjgl_stb")
                        .map(name -> folder + "/org/lwjgl/" + name.formatted(prefix) + suffix))
                .toList();
    }

    /** The driver's jar has a library for every system that it knows, and an export needs only its own. */
    private static byte[] sqliteJar(Desktop system) throws IOException {
        String libraries = "org/sqlite/native/";
        String folder = libraries
                + switch (system) {
                    case LINUX -> "Linux/";
                    case WINDOWS -> "Windows/";
                    case MACOS -> "Mac/";
                };
        Bundle kept = new Bundle();
        contentsOf(sourceOf("org.sqlite.JDBC")).files().forEach((path, bytes) -> {
            if (!path.startsWith(libraries)
                    || path.startsWith(folder + "x86_64/")
                    || (system != Desktop.WINDOWS && path.startsWith(folder + "aarch64/"))) {
                kept.add(path, bytes);
            }
        });
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        kept.zip(jar);
        return jar.toByteArray();
    }

    private static byte[] playerJar(String classPath) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, MAIN);
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        manifest.write(text);
        Bundle classes = new Bundle().add(JarFile.MANIFEST_NAME, text.toByteArray());
        for (String name : OWN) {
            contentsOf(sourceOf(name)).files().forEach((path, bytes) -> {
                if (!path.startsWith("META-INF/") || path.startsWith("META-INF/services/")) {
                    classes.add(path, bytes);
                }
            });
        }
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        classes.zip(jar);
        return jar.toByteArray();
    }

    private static Bundle contentsOf(Path source) throws IOException {
        if (Files.isDirectory(source)) {
            return Bundle.read(source);
        }
        try (FileSystem jar = FileSystems.newFileSystem(source)) {
            return Bundle.read(jar.getPath("/"));
        }
    }

    private static Path sourceOf(String className) throws IOException {
        try {
            return Path.of(Class.forName(className, false, BuiltNativePlayer.class.getClassLoader())
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw incomplete(className, e);
        }
    }

    private static Path jarOf(String resource) throws IOException {
        URL url = BuiltNativePlayer.class.getClassLoader().getResource(resource);
        try {
            if (url != null && url.openConnection() instanceof JarURLConnection jar) {
                return Path.of(jar.getJarFileURL().toURI());
            }
        } catch (URISyntaxException e) {
            throw incomplete(resource, e);
        }
        throw incomplete(resource, null);
    }

    private static IOException incomplete(String missing, @Nullable Exception cause) {
        return new IOException("this Pitelier lacks " + missing + ". Unpack or build it again.", cause);
    }
}
