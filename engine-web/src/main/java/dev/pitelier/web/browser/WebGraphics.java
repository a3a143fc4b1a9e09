package dev.pitelier.web.browser;

import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.BlendMode;
import dev.pitelier.engine.graphics.Glsl;
import dev.pitelier.engine.graphics.Graphics;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.teavm.interop.PlatformMarker;
import org.teavm.interop.Platforms;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** Hands batches and textures to the host script's WebGL2 renderer. */
public final class WebGraphics implements Graphics {
    /** Shared by the games of a page, as it is used only within one call, and direct memory is scarce. */
    private static final FloatBuffer VERTICES = ByteBuffer.allocateDirect(
                    Batch.MAX_QUADS * Batch.FLOATS_PER_QUAD * Float.BYTES)
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer();

    private final Renderer renderer;

    /** {@code Renderer} in renderer.ts. */
    public interface Renderer extends JSObject {
        int width();

        int height();

        int generation();

        void defineVertexShaders(String ofBatches, String ofMeshes);

        void definePlainShader(int slots, String source);

        void createTexture(int texture, int width, int height);

        void writeCoverage(int texture, int x, int y, int width, int height, Int8Array coverage);

        void writePixels(int texture, int x, int y, int width, int height, Int8Array rgba);

        void writePng(int texture, int x, int y, Int8Array png);

        void deleteTexture(int texture);

        String compileShader(int shader, String source);

        void setUniform(int shader, String name, double x, double y, double z, double w);

        void begin(int background);

        void bind(int slot, int texture, boolean smooth);

        void draw(Float32Array vertices, int quads, int slots, int blend, int shader);

        void writeMesh(int mesh, Float32Array vertices, int quads);

        void placeMesh(double a, double b, double c, double d, double x, double y, int tint);

        void drawMesh(int mesh, int quads, int blend);

        void beginLights(int ambient);

        void endLights();

        void copyScreen(int texture);
    }

    WebGraphics(Renderer renderer) {
        this.renderer = renderer;
        renderer.defineVertexShaders(Glsl.VERTEX, Glsl.MESH_VERTEX);
        for (int slots = 1; slots <= Batch.TEXTURE_SLOTS; slots *= 4) {
            renderer.definePlainShader(slots, Glsl.plainFragment(slots));
        }
    }

    @Override
    public int width() {
        return renderer.width();
    }

    @Override
    public int height() {
        return renderer.height();
    }

    @Override
    public int generation() {
        return renderer.generation();
    }

    @Override
    public void createTexture(int texture, int width, int height) {
        renderer.createTexture(texture, width, height);
    }

    @Override
    public void writeCoverage(int texture, int x, int y, int width, int height, byte[] coverage) {
        renderer.writeCoverage(texture, x, y, width, height, ByteBridge.toScript(coverage));
    }

    @Override
    public void writePixels(int texture, int x, int y, int partWidth, int partHeight, byte[] rgba) {
        renderer.writePixels(texture, x, y, partWidth, partHeight, ByteBridge.toScript(rgba));
    }

    @Override
    public void writePng(int texture, int x, int y, byte[] png) {
        renderer.writePng(texture, x, y, ByteBridge.toScript(png));
    }

    @Override
    public void deleteTexture(int texture) {
        renderer.deleteTexture(texture);
    }

    @Override
    public boolean runsShaders() {
        return true;
    }

    @Override
    public String compileShader(int shader, String source) {
        return renderer.compileShader(shader, source);
    }

    @Override
    public void setUniform(int shader, String name, double x, double y, double z, double w) {
        renderer.setUniform(shader, name, x, y, z, w);
    }

    @Override
    public void begin(int background) {
        renderer.begin(background);
    }

    @Override
    public Batch newBatch() {
        return isWebAssembly() ? new DirectBatch() : new Batch();
    }

    @Override
    public void draw(Batch batch) {
        for (int slot = 0; slot < batch.slots(); slot++) {
            renderer.bind(slot, batch.texture(slot), batch.isSmooth(slot));
        }
        renderer.draw(
                isWebAssembly() ? DirectBatch.view() : viewOf(batch.vertices(), batch.quads()),
                batch.quads(),
                batch.slots(),
                batch.blend().ordinal(),
                batch.shader());
    }

    @Override
    public boolean keepsMeshes() {
        return true;
    }

    @Override
    public void writeMesh(int mesh, float[] vertices, int quads) {
        renderer.writeMesh(mesh, viewOf(vertices, quads), quads);
    }

    @Override
    public void drawMesh(int mesh, int quads, int texture, boolean smooth, BlendMode blend, Affine place, int tint) {
        renderer.bind(0, texture, smooth);
        renderer.placeMesh(place.a, place.b, place.c, place.d, place.tx, place.ty, tint);
        renderer.drawMesh(mesh, quads, blend.ordinal());
    }

    @Override
    public void beginLights(int ambient) {
        renderer.beginLights(ambient);
    }

    @Override
    public void endLights() {
        renderer.endLights();
    }

    @Override
    public void copyScreen(int texture) {
        renderer.copyScreen(texture);
    }

    @Override
    public void end() {}

    /** TeaVM replaces each call with the answer, and drops the other branch. */
    @PlatformMarker(Platforms.WEBASSEMBLY_GC)
    private static boolean isWebAssembly() {
        return false;
    }

    /** A view detaches when memory grows, so it is made anew. */
    private static Float32Array viewOf(float[] vertices, int quads) {
        VERTICES.clear();
        VERTICES.put(vertices, 0, quads * Batch.FLOATS_PER_QUAD);
        return Float32Array.fromJavaBuffer(VERTICES);
    }
}
