package dev.pitelier.desktop.opengl;

import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.BlendMode;
import dev.pitelier.engine.graphics.Glsl;
import dev.pitelier.engine.graphics.Graphics;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** Draws to the OpenGL context that is current on this thread. */
public final class OpenGlGraphics implements Graphics {
    /** The engine's own texture numbers are never negative. */
    private static final int LIGHT_MAP = -1;

    private static final int[] CORNERS = {0, 1, 2, 0, 2, 3};

    private final Textures textures = new Textures();
    private final Map<Integer, Program> gameShaders = new HashMap<>();
    private final @Nullable Program[] plainShaders = new Program[Batch.TEXTURE_SLOTS + 1];
    private final FloatBuffer vertices = BufferUtils.createFloatBuffer(Batch.MAX_QUADS * Batch.FLOATS_PER_QUAD);
    private final int nearest = sampler(GL33C.GL_NEAREST);
    private final int smooth = sampler(GL33C.GL_LINEAR);
    private final int lightBuffer = GL33C.glGenFramebuffers();
    private final int batchBuffer = GL33C.glGenBuffers();
    private final Map<Integer, Integer> meshes = new HashMap<>();
    private @Nullable Program meshShader;
    private int width = 1;
    private int height = 1;

    public OpenGlGraphics() {
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        GL33C.glEnableVertexAttribArray(0);
        GL33C.glEnableVertexAttribArray(1);
        short[] indexes = new short[Batch.MAX_QUADS * CORNERS.length];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = (short) (i / CORNERS.length * 4 + CORNERS[i % CORNERS.length]);
        }
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, indexes, GL33C.GL_STATIC_DRAW);
        GL33C.glEnable(GL33C.GL_BLEND);
    }

    /** Follows the window's size in device pixels. */
    public void resize(int newWidth, int newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void createTexture(int texture, int textureWidth, int textureHeight) {
        textures.create(texture, textureWidth, textureHeight);
    }

    @Override
    public void writeCoverage(int texture, int x, int y, int partWidth, int partHeight, byte[] coverage) {
        textures.writeCoverage(texture, x, y, partWidth, partHeight, coverage);
    }

    @Override
    public void writePixels(int texture, int x, int y, int partWidth, int partHeight, byte[] rgba) {
        textures.writePixels(texture, x, y, partWidth, partHeight, rgba);
    }

    @Override
    public void writePng(int texture, int x, int y, byte[] png) {
        textures.writePng(texture, x, y, png);
    }

    @Override
    public void deleteTexture(int texture) {
        textures.delete(texture);
    }

    @Override
    public boolean runsShaders() {
        return true;
    }

    @Override
    public String compileShader(int shader, String source) {
        Program program = new Program(Glsl.VERTEX, source);
        Program older = gameShaders.put(shader, program);
        if (older != null) {
            older.delete();
        }
        return program.log;
    }

    @Override
    public void setUniform(int shader, String name, double x, double y, double z, double w) {
        Program program = gameShaders.get(shader);
        if (program != null) {
            program.set(name, (float) x, (float) y, (float) z, (float) w);
        }
    }

    @Override
    public void begin(int background) {
        GL33C.glViewport(0, 0, width, height);
        GL33C.glClearColor(
                (background >>> 24) / 255f, ((background >> 16) & 0xff) / 255f, ((background >> 8) & 0xff) / 255f, 1);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }

    @Override
    public void draw(Batch batch) {
        for (int slot = 0; slot < batch.slots(); slot++) {
            bind(slot, textures.handleOf(batch.texture(slot)), batch.isSmooth(slot) ? smooth : nearest);
        }
        Program own = gameShaders.get(batch.shader());
        draw(batch.vertices(), batch.quads(), own == null ? plainShader(batch.slots()) : own, batch.blend());
    }

    @Override
    public boolean keepsMeshes() {
        return true;
    }

    @Override
    public void writeMesh(int mesh, float[] numbers, int quads) {
        useBuffer(meshes.computeIfAbsent(mesh, missing -> GL33C.glGenBuffers()));
        fillBuffer(numbers, quads, GL33C.GL_DYNAMIC_DRAW);
    }

    @Override
    public void drawMesh(int mesh, int quads, int texture, boolean bilinear, BlendMode blend, Affine place, int tint) {
        if (meshShader == null) {
            meshShader = new Program(Glsl.MESH_VERTEX, Glsl.plainFragment(1));
        }
        meshShader.set("pite_axes", (float) place.a, (float) place.b, (float) place.c, (float) place.d);
        meshShader.set("pite_origin", (float) place.tx, (float) place.ty, 0, 0);
        meshShader.set(
                "pite_mesh_tint",
                (float) (tint >>> 24),
                (float) ((tint >> 16) & 0xff),
                (float) ((tint >> 8) & 0xff),
                (float) (tint & 0xff));
        bind(0, textures.handleOf(texture), bilinear ? smooth : nearest);
        useBuffer(Objects.requireNonNull(meshes.get(mesh)));
        drawBuffer(quads, meshShader, blend);
    }

    @Override
    public void beginLights(int ambient) {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, lightBuffer);
        GL33C.glFramebufferTexture2D(
                GL33C.GL_FRAMEBUFFER,
                GL33C.GL_COLOR_ATTACHMENT0,
                GL33C.GL_TEXTURE_2D,
                textures.sized(LIGHT_MAP, width, height),
                0);
        // A texture must not be read while it is drawn to.
        for (int slot = 0; slot < Batch.TEXTURE_SLOTS; slot++) {
            bind(slot, 0, nearest);
        }
        begin(ambient);
    }

    @Override
    public void endLights() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, 0);
        bind(0, textures.handleOf(LIGHT_MAP), nearest);
        float[] screen = new float[Batch.FLOATS_PER_QUAD];
        for (int corner = 0; corner < 4; corner++) {
            float u = corner == 1 || corner == 2 ? 1 : 0;
            float v = corner >= 2 ? 1 : 0;
            float[] white = {u * width, v * height, u, 1 - v, 0xffffff, 0xff};
            System.arraycopy(white, 0, screen, corner * Batch.FLOATS_PER_VERTEX, white.length);
        }
        draw(screen, 1, plainShader(1), BlendMode.MULTIPLY);
    }

    @Override
    public void copyScreen(int texture) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, textures.sized(texture, width, height));
        GL33C.glCopyTexSubImage2D(GL33C.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    }

    @Override
    public void end() {}

    private void draw(float[] numbers, int quads, Program program, BlendMode blend) {
        useBuffer(batchBuffer);
        fillBuffer(numbers, quads, GL33C.GL_STREAM_DRAW);
        drawBuffer(quads, program, blend);
    }

    private static void useBuffer(int buffer) {
        int stride = Batch.FLOATS_PER_VERTEX * Float.BYTES;
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        GL33C.glVertexAttribPointer(0, 4, GL33C.GL_FLOAT, false, stride, 0);
        GL33C.glVertexAttribPointer(1, 2, GL33C.GL_FLOAT, false, stride, 4L * Float.BYTES);
    }

    private void fillBuffer(float[] numbers, int quads, int usage) {
        vertices.clear().put(numbers, 0, quads * Batch.FLOATS_PER_QUAD).flip();
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, vertices, usage);
    }

    private void drawBuffer(int quads, Program program, BlendMode blend) {
        program.use();
        program.set("pite_screen", width, height, 0, 0);
        int behind = switch (blend) {
            case MIX, MULTIPLY -> GL33C.GL_ONE_MINUS_SRC_ALPHA;
            case ADD -> GL33C.GL_ONE;
            case SCREEN -> GL33C.GL_ONE_MINUS_SRC_COLOR;
        };
        GL33C.glBlendFuncSeparate(
                blend == BlendMode.MULTIPLY ? GL33C.GL_DST_COLOR : GL33C.GL_ONE, behind, GL33C.GL_ZERO, GL33C.GL_ONE);
        GL33C.glDrawElements(GL33C.GL_TRIANGLES, quads * CORNERS.length, GL33C.GL_UNSIGNED_SHORT, 0);
    }

    /** There are three, for 1, 4 and 16 textures. */
    private Program plainShader(int slots) {
        int room = slots <= 1 ? 1 : slots <= 4 ? 4 : Batch.TEXTURE_SLOTS;
        Program program = plainShaders[room];
        if (program == null) {
            program = new Program(Glsl.VERTEX, Glsl.plainFragment(room));
            plainShaders[room] = program;
        }
        return program;
    }

    private static void bind(int slot, int handle, int sampler) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + slot);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, handle);
        GL33C.glBindSampler(slot, sampler);
    }

    private static int sampler(int filter) {
        int sampler = GL33C.glGenSamplers();
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_MIN_FILTER, filter);
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_MAG_FILTER, filter);
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
        return sampler;
    }
}
