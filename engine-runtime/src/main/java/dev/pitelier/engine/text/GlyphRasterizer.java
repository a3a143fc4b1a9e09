package dev.pitelier.engine.text;

import java.util.Arrays;

/**
 * Turns an outline into antialiased pixels.
 *
 * <p>Curves are cut into lines. Each line adds, to the cells that it crosses, the signed area by which it changes the
 * coverage of everything to its right. A running sum along each row is then the exact coverage of each pixel.
 */
final class GlyphRasterizer {
    /** Transparent pixels around the glyph, so that smooth sampling fades out instead of meeting a neighbour. */
    private static final int BORDER = 1;

    /** No real glyph reaches further from its origin than this many ems. */
    private static final int MAX_REACH = 2;

    private static final int MAX_CURVE_STEPS = 24;

    private float[] cells = new float[0];
    private int width;
    private int height;
    private double penX;
    private double penY;

    /** A glyph's pixels, whose top-left corner is at (left, top) from the pen, with y downward. */
    record Bitmap(int left, int top, int width, int height, byte[] coverage) {
        /** The shape grown by some pixels on all sides, as a round pen that follows its edge would draw it. */
        Bitmap grown(double radius) {
            int reach = (int) Math.ceil(radius);
            int wider = width + 2 * reach;
            byte[] grown = new byte[wider * (height + 2 * reach)];
            for (int at = width; at < coverage.length - width; at++) {
                int centre = (at / width + reach) * wider + at % width + reach;
                if ((coverage[at] & coverage[at - 1] & coverage[at + 1] & coverage[at - width] & coverage[at + width])
                        == -1) {
                    grown[centre] = -1;
                } else if (coverage[at] != 0) {
                    dab(grown, wider, centre, reach, radius + (coverage[at] & 0xff) / 255.0);
                }
            }
            return new Bitmap(left - reach, top - reach, wider, height + 2 * reach, grown);
        }

        private static void dab(byte[] pixels, int stride, int centre, int reach, double radius) {
            for (int y = -reach; y <= reach; y++) {
                for (int x = -reach, at = centre + y * stride - reach; x <= reach; x++, at++) {
                    if (pixels[at] != -1) {
                        int opacity = (int) (Math.min(1, radius - Math.sqrt(x * x + y * y)) * 255);
                        pixels[at] = (byte) Math.max(pixels[at] & 0xff, opacity);
                    }
                }
            }
        }
    }

    /** Rasterises a glyph at a size in pixels to the em, moved right by a fraction of a pixel. */
    Bitmap rasterize(Glyph glyph, int unitsPerEm, double size, double shift) {
        int[] outline = glyph.outline();
        double[] points = new double[outline.length];
        double reach = MAX_REACH * size;
        double left = reach;
        double top = reach;
        double right = -reach;
        double bottom = -reach;
        for (int i = 0; i < outline.length; ) {
            for (int count = Glyph.pointsOf(outline[i++]); count > 0; count--, i += 2) {
                points[i] = Math.max(-reach, Math.min(reach, outline[i] * size / unitsPerEm + shift));
                points[i + 1] = Math.max(-reach, Math.min(reach, -outline[i + 1] * size / unitsPerEm));
                left = Math.min(left, points[i]);
                right = Math.max(right, points[i]);
                top = Math.min(top, points[i + 1]);
                bottom = Math.max(bottom, points[i + 1]);
            }
        }
        int originX = (int) Math.floor(Math.min(left, right)) - BORDER;
        int originY = (int) Math.floor(Math.min(top, bottom)) - BORDER;
        width = (int) Math.ceil(right) + BORDER - originX;
        height = (int) Math.ceil(bottom) + BORDER - originY;
        if (cells.length < width * height + 2) {
            cells = new float[width * height + 2];
        }
        Arrays.fill(cells, 0, width * height + 2, 0);
        trace(outline, points, originX, originY);
        return new Bitmap(originX, originY, width, height, sumRows());
    }

    private void trace(int[] outline, double[] points, int originX, int originY) {
        double startX = BORDER;
        double startY = BORDER;
        penX = startX;
        penY = startY;
        for (int i = 0; i < outline.length; ) {
            int command = outline[i];
            int end = i + 2 * Glyph.pointsOf(command) - 1;
            double x = points[end] - originX;
            double y = points[end + 1] - originY;
            double controlX = points[i + 1] - originX;
            double controlY = points[i + 2] - originY;
            switch (command) {
                case Glyph.MOVE -> {
                    lineTo(startX, startY);
                    startX = x;
                    startY = y;
                    penX = x;
                    penY = y;
                }
                case Glyph.LINE -> lineTo(x, y);
                case Glyph.QUADRATIC ->
                    curveTo(
                            (penX + 2 * controlX) / 3,
                            (penY + 2 * controlY) / 3,
                            (x + 2 * controlX) / 3,
                            (y + 2 * controlY) / 3,
                            x,
                            y);
                default -> curveTo(controlX, controlY, points[i + 3] - originX, points[i + 4] - originY, x, y);
            }
            i = end + 2;
        }
        lineTo(startX, startY);
    }

    private void curveTo(double x1, double y1, double x2, double y2, double x3, double y3) {
        double x0 = penX;
        double y0 = penY;
        double span = Math.abs(x1 - x0) + Math.abs(y1 - y0) + Math.abs(x3 - x2) + Math.abs(y3 - y2);
        int steps = Math.min(MAX_CURVE_STEPS, 2 + (int) (2 * Math.sqrt(span)));
        for (int i = 1; i < steps; i++) {
            double t = (double) i / steps;
            double s = 1 - t;
            lineTo(
                    s * s * (s * x0 + 3 * t * x1) + t * t * (3 * s * x2 + t * x3),
                    s * s * (s * y0 + 3 * t * y1) + t * t * (3 * s * y2 + t * y3));
        }
        lineTo(x3, y3);
    }

    private void lineTo(double x, double y) {
        double top = Math.min(penY, y);
        double bottom = Math.max(penY, y);
        for (int row = (int) top; row < bottom && top < bottom; row++) {
            double from = Math.max(top, row);
            double to = Math.min(bottom, row + 1.0);
            double slope = (x - penX) / (y - penY);
            double first = penX + (from - penY) * slope;
            double second = penX + (to - penY) * slope;
            crossRow(row * width, Math.min(first, second), Math.max(first, second), y > penY ? to - from : from - to);
        }
        penX = x;
        penY = y;
    }

    /** Shares a piece of a line, of this signed height, among the cells of one row that it passes through. */
    private void crossRow(int row, double left, double right, double rise) {
        for (int column = (int) left; column <= (int) right; column++) {
            double from = Math.max(left, column);
            double to = Math.min(right, column + 1.0);
            double share = right > left ? rise * (to - from) / (right - left) : rise;
            double beyond = (from + to) / 2 - column;
            cells[row + column] += (float) (share * (1 - beyond));
            cells[row + column + 1] += (float) (share * beyond);
        }
    }

    private byte[] sumRows() {
        byte[] coverage = new byte[width * height];
        for (int row = 0; row < coverage.length; row += width) {
            double sum = 0;
            for (int i = row; i < row + width; i++) {
                sum += cells[i];
                coverage[i] = (byte) (int) (Math.min(1, Math.abs(sum)) * 255 + 0.5);
            }
        }
        return coverage;
    }
}
