package dev.pitelier.engine.graphics;

/** A reusable 2D transform that takes (x, y) to (a x + c y + tx, b x + d y + ty). */
public final class Affine {
    public double a = 1;
    public double b;
    public double c;
    public double d = 1;
    public double tx;
    public double ty;

    public void set(double newA, double newB, double newC, double newD, double newTx, double newTy) {
        a = newA;
        b = newB;
        c = newC;
        d = newD;
        tx = newTx;
        ty = newTy;
    }

    public void set(Affine other) {
        set(other.a, other.b, other.c, other.d, other.tx, other.ty);
    }

    /** Becomes {@code inner} followed by {@code outer}. Either may be this transform. */
    public void setProduct(Affine outer, Affine inner) {
        set(
                outer.a * inner.a + outer.c * inner.b,
                outer.b * inner.a + outer.d * inner.b,
                outer.a * inner.c + outer.c * inner.d,
                outer.b * inner.c + outer.d * inner.d,
                outer.x(inner.tx, inner.ty),
                outer.y(inner.tx, inner.ty));
    }

    /** Becomes the inverse of another transform. Returns false, and changes nothing, when there is none. */
    public boolean setInverse(Affine of) {
        double determinant = of.a * of.d - of.b * of.c;
        if (determinant == 0 || !Double.isFinite(determinant)) {
            return false;
        }
        set(
                of.d / determinant,
                -of.b / determinant,
                -of.c / determinant,
                of.a / determinant,
                (of.c * of.ty - of.d * of.tx) / determinant,
                (of.b * of.tx - of.a * of.ty) / determinant);
        return true;
    }

    public double x(double x, double y) {
        return a * x + c * y + tx;
    }

    public double y(double x, double y) {
        return b * x + d * y + ty;
    }

    /** Whether upright rectangles stay upright. */
    public boolean isUpright() {
        return b == 0 && c == 0;
    }

    /** The most that a length along either axis grows. */
    public double scale() {
        return Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    }
}
