package dev.pitelier.desktop.opengl;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryStack;

/** A linked pair of shaders, whose uniforms are set by name. */
final class Program {
    private static final String VERSION = "#version 330 core\n";

    /** How Mesa and NVIDIA start an error. The engine reads the spelling of browsers, which the other drivers share. */
    private static final Pattern PLACE = Pattern.compile("(?m)^\\d+(?::(\\d+)\\(\\d+\\)|\\((\\d+)\\) ): error[^:]*: ");

    private record Uniform(int location, int type) {}

    private final int handle = GL33C.glCreateProgram();
    private final Map<String, Uniform> uniforms = new HashMap<>();

    /** The compiler's complaints. Empty when the program can be used. */
    final String log;

    Program(String vertex, String fragment) {
        String complaints = attach(GL33C.GL_VERTEX_SHADER, vertex) + attach(GL33C.GL_FRAGMENT_SHADER, fragment);
        GL33C.glLinkProgram(handle);
        if (GL33C.glGetProgrami(handle, GL33C.GL_LINK_STATUS) == GL33C.GL_TRUE) {
            log = "";
            findUniforms();
        } else {
            log = complaints.isBlank()
                    ? "The shader does not link. " + GL33C.glGetProgramInfoLog(handle)
                    : PLACE.matcher(complaints).replaceAll("ERROR: 0:$1$2: ");
        }
    }

    void use() {
        GL33C.glUseProgram(handle);
    }

    /** Gives a uniform as many of the numbers as its type takes. One that the shader lacks is ignored. */
    void set(String name, float x, float y, float z, float w) {
        Uniform uniform = uniforms.get(name);
        if (uniform == null) {
            return;
        }
        use();
        switch (uniform.type) {
            case GL33C.GL_FLOAT -> GL33C.glUniform1f(uniform.location, x);
            case GL33C.GL_FLOAT_VEC2 -> GL33C.glUniform2f(uniform.location, x, y);
            case GL33C.GL_FLOAT_VEC3 -> GL33C.glUniform3f(uniform.location, x, y, z);
            case GL33C.GL_FLOAT_VEC4 -> GL33C.glUniform4f(uniform.location, x, y, z, w);
            case GL33C.GL_INT, GL33C.GL_BOOL -> GL33C.glUniform1i(uniform.location, (int) x);
            default -> {}
        }
    }

    void delete() {
        GL33C.glDeleteProgram(handle);
    }

    private String attach(int type, String source) {
        int shader = GL33C.glCreateShader(type);
        GL33C.glShaderSource(shader, VERSION + source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(handle, shader);
        String complaints = GL33C.glGetShaderInfoLog(shader);
        GL33C.glDeleteShader(shader);
        return complaints;
    }

    private void findUniforms() {
        use();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer size = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            for (int i = 0; i < GL33C.glGetProgrami(handle, GL33C.GL_ACTIVE_UNIFORMS); i++) {
                String name = GL33C.glGetActiveUniform(handle, i, size, type);
                int location = GL33C.glGetUniformLocation(handle, name);
                uniforms.put(name, new Uniform(location, type.get(0)));
                if (name.startsWith("pite_textures")) {
                    GL33C.glUniform1iv(location, IntStream.range(0, size.get(0)).toArray());
                }
            }
        }
    }
}
