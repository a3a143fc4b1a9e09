package dev.pitelier.desktop.window;

/** The system gives no window that can show a game. The message says what to try. */
public final class NoWindowException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NoWindowException(String reason) {
        super("Could not open a window: " + reason
                + ". The game needs a desktop and a graphics driver with OpenGL 3.3.");
    }
}
