package dev.pitelier.headless.raster;

import dev.pitelier.engine.graphics.BlendMode;

/** Pixels as premultiplied 0xAARRGGBB: a texture, or what is drawn to. */
record Surface(int width, int height, int[] pixels) {
    Surface(int width, int height) {
        this(width, height, new int[width * height]);
    }

    /** Premultiplies a colour given as 0xAARRGGBB. */
    static int premultiply(int argb) {
        int alpha = argb >>> 24;
        return multiply(argb | 0xFF000000, alpha * 0x01010101);
    }

    /** Multiplies two colours, channel by channel. */
    static int multiply(int first, int second) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= scale((first >>> shift) & 0xFF, (second >>> shift) & 0xFF) << shift;
        }
        return result;
    }

    private static int scale(int value, int factor) {
        return (value * factor + 127) / 255;
    }

    /** Blends a colour into one pixel, which stays opaque. */
    void blend(int index, int source, BlendMode mode) {
        int clearness = 255 - (source >>> 24);
        if (source == 0 || (clearness == 0 && mode == BlendMode.MIX)) {
            pixels[index] = source == 0 ? pixels[index] : source;
            return;
        }
        int result = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int over = (source >>> shift) & 0xFF;
            int under = (pixels[index] >>> shift) & 0xFF;
            int mixed = switch (mode) {
                case MIX -> over + scale(under, clearness);
                case ADD -> over + under;
                case MULTIPLY -> scale(under, over + clearness);
                case SCREEN -> over + scale(under, 255 - over);
            };
            result |= Math.min(255, mixed) << shift;
        }
        pixels[index] = result;
    }

    /** The texel that holds a point, given in texels. */
    int nearest(double x, double y) {
        return texel((int) x, (int) y);
    }

    /** The four texels around a point, given in texels, weighted by nearness. */
    int bilinear(double x, double y) {
        int left = (int) Math.floor(x - 0.5);
        int top = (int) Math.floor(y - 0.5);
        double across = x - 0.5 - left;
        double down = y - 0.5 - top;
        int topLeft = texel(left, top);
        int topRight = texel(left + 1, top);
        int bottomLeft = texel(left, top + 1);
        int bottomRight = texel(left + 1, top + 1);
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            double upper = ((topLeft >>> shift) & 0xFF) * (1 - across) + ((topRight >>> shift) & 0xFF) * across;
            double lower = ((bottomLeft >>> shift) & 0xFF) * (1 - across) + ((bottomRight >>> shift) & 0xFF) * across;
            result |= (int) (upper * (1 - down) + lower * down + 0.5) << shift;
        }
        return result;
    }

    private int texel(int x, int y) {
        return pixels[Math.clamp(y, 0, height - 1) * width + Math.clamp(x, 0, width - 1)];
    }
}
