package dev.pitelier.bench.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** How one measurement compares with another, over rounds in which the two took turns. */
public record Ratio(double ours, double theirs, double median, double lowest, double highest) {
    /** Runs both in every round, swapping who goes first, so that a busy machine slows both alike. */
    public static Ratio of(int rounds, DoubleSupplier ours, DoubleSupplier theirs) {
        double[] mine = new double[rounds];
        double[] others = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            if (round % 2 == 0) {
                mine[round] = ours.getAsDouble();
                others[round] = theirs.getAsDouble();
            } else {
                others[round] = theirs.getAsDouble();
                mine[round] = ours.getAsDouble();
            }
        }
        return of(mine, others);
    }

    /** From measurements that were made in pairs. */
    public static Ratio of(double[] ours, double[] theirs) {
        double[] ratios = IntStream.range(0, ours.length)
                .mapToDouble(i -> ours[i] / theirs[i])
                .sorted()
                .toArray();
        return new Ratio(
                percentile(ours, 50),
                percentile(theirs, 50),
                percentile(ratios, 50),
                ratios[0],
                ratios[ratios.length - 1]);
    }

    /** By nearest rank. */
    public static double percentile(double[] values, double percent) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return sorted[Math.max(0, (int) Math.ceil(sorted.length * percent / 100) - 1)];
    }

    /** Prints a row whose ratio should be at most the target. */
    public void printAtMost(String work, String unit, double target) {
        print(work, unit, "at most " + number(target) + ": " + verdict(median <= target));
    }

    /** Prints a row whose ratio should be at least the target. */
    public void printAtLeast(String work, String unit, double target) {
        print(work, unit, "at least " + number(target) + ": " + verdict(median >= target));
    }

    public void print(String work, String unit, String remark) {
        System.out.printf(
                Locale.ROOT,
                "%-58s %8s / %-8s %-3s = %5.2f (%.2f to %.2f)  %s%n",
                work,
                number(ours),
                number(theirs),
                unit,
                median,
                lowest,
                highest,
                remark);
    }

    /** Prints a row that is an amount, not a ratio. */
    public static void printAmount(String work, double amount, String unit, double atMost) {
        System.out.printf(
                Locale.ROOT,
                "%-58s %8s %s  at most %s: %s%n",
                work,
                number(amount),
                unit,
                number(atMost),
                verdict(amount <= atMost));
    }

    private static String verdict(boolean met) {
        return met ? "met" : "MISSED";
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
