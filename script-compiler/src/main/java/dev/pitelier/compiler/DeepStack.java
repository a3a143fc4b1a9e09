package dev.pitelier.compiler;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Runs work that recurses as deep as a syntax tree, so that the limit is ours and not that of the caller's thread. */
public final class DeepStack {
    /** Reserved, not used: only the pages that a deep script touches take memory. */
    private static final long STACK_BYTES = 64L * 1024 * 1024;

    private static final Executor THREADS = Executors.newCachedThreadPool(Thread.ofPlatform()
            .name("python-compiler-", 1)
            .stackSize(STACK_BYTES)
            .daemon()
            .factory());

    private DeepStack() {}

    /** Waits for the result, and throws what the work throws. */
    public static <T> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, THREADS).join();
        } catch (CompletionException wrapper) {
            throw wrapper.getCause() instanceof RuntimeException cause ? cause : wrapper;
        }
    }
}
