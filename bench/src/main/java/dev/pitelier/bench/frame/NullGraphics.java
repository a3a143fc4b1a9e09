package dev.pitelier.bench.frame;

import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.Graphics;

/** Takes batches and only counts them, which leaves the engine's own share of a frame. */
public class NullGraphics implements Graphics {
    int drawCalls;

    @Override
    public int width() {
        return 1280;
    }

    @Override
    public int height() {
        return 720;
    }

    @Override
    public void begin(int background) {
        drawCalls = 0;
    }

    @Override
    public void draw(Batch batch) {
        drawCalls++;
    }

    @Override
    public void createTexture(int texture, int width, int height) {}

    @Override
    public void writeCoverage(int texture, int x, int y, int width, int height, byte[] coverage) {}

    @Override
    public void writePixels(int texture, int x, int y, int partWidth, int partHeight, byte[] rgba) {}

    @Override
    public void writePng(int texture, int x, int y, byte[] png) {}

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public void beginLights(int ambient) {}

    @Override
    public void endLights() {}

    @Override
    public void end() {}
}
