import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.dyn4j.Version;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A build step: copies dyn4j's classes into the given folder, with their calls to {@code Math.sin} and its kin turned
 * to {@code PortableMath}. Each browser has its own last digits for those, and a replay must give the same bits in all.
 */
public final class PortableDyn4j {
    private static final String PORTABLE_MATH = "dev/pitelier/vm/numeric/PortableMath";
    private static final Set<String> REDIRECTED =
            Set.of("sin", "cos", "acos", "atan2", "cbrt", "log", "pow", "toDegrees", "toRadians");
    private static final Set<String> EXACT_EVERYWHERE =
            Set.of("abs", "floor", "getExponent", "max", "min", "signum", "sqrt");

    private PortableDyn4j() {}

    public static void main(String[] arguments) throws IOException, URISyntaxException {
        Path library = Path.of(Version.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (JarFile jar = new JarFile(library.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith("org/dyn4j/") && entry.getName().endsWith(".class")) {
                    Path copy = Path.of(arguments[0], entry.getName());
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, redirect(new ClassReader(jar.getInputStream(entry))));
                }
            }
        }
    }

    private static byte[] redirect(ClassReader original) {
        ClassWriter writer = new ClassWriter(0);
        original.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new Redirector(super.visitMethod(access, name, descriptor, signature, exceptions));
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static final class Redirector extends MethodVisitor {
        Redirector(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (owner.equals("java/lang/String")
                    && name.equals("format")
                    && descriptor.startsWith("(Ljava/lang/String;")) {
                // Its messages keep their placeholders, since the formatter would add 30 KB to every game's download.
                super.visitInsn(Opcodes.POP);
                return;
            }
            boolean inexact = owner.equals("java/lang/Math") && !EXACT_EVERYWHERE.contains(name);
            if (inexact && !REDIRECTED.contains(name)) {
                throw new IllegalStateException("dyn4j now calls Math." + name + ". Add it to one of the lists here.");
            }
            super.visitMethodInsn(opcode, inexact ? PORTABLE_MATH : owner, name, descriptor, isInterface);
        }
    }
}
