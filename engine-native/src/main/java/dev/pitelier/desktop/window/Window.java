package dev.pitelier.desktop.window;

import dev.pitelier.engine.input.InputEvent;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A window with an OpenGL context. It must be made and used on the program's first thread. */
public final class Window implements AutoCloseable {
    /** The most of the screen's height or width that a new window takes. */
    private static final double LARGEST_SHARE = 0.9;

    private final long handle;
    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];
    private final int[] left = new int[1];
    private final int[] top = new int[1];
    private final int[] windowedWidth = new int[1];
    private final int[] windowedHeight = new int[1];

    /** Device pixels to each of the game's window pixels, and GLFW's screen units to each of those. */
    private double pixelRatio = 1;

    private double unitRatio = 1;
    private boolean resized = true;

    public Window(String title, int width, int height) {
        if (!GLFW.glfwInit()) {
            throw new NoWindowException(lastError());
        }
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
        GLFWVidMode screen = screenMode();
        double fit = screen == null
                ? 1
                : Math.min(
                        1,
                        LARGEST_SHARE * Math.min(screen.width() / (double) width, screen.height() / (double) height));
        handle = GLFW.glfwCreateWindow(
                Math.max(1, (int) (width * fit)), Math.max(1, (int) (height * fit)), title.replace('\0', ' '), 0, 0);
        if (handle == 0) {
            throw new NoWindowException(lastError());
        }
        GLFW.glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        GLFW.glfwSwapInterval(1);
        GLFW.glfwSetFramebufferSizeCallback(handle, (window, x, y) -> resized = true);
        GLFW.glfwSetWindowContentScaleCallback(handle, (window, x, y) -> resized = true);
    }

    /** Sends the keyboard's and mouse's events here from now on. F11 and Alt+Enter switch full screen. */
    public void listen(Consumer<InputEvent> events) {
        Keyboard keyboard = new Keyboard(events, this::toggleFullScreen);
        GLFW.glfwSetKeyCallback(
                handle, (window, key, scancode, action, modifiers) -> keyboard.key(key, action, modifiers));
        GLFW.glfwSetCharCallback(
                handle, (window, letter) -> events.accept(new InputEvent.Typed(Character.toString(letter))));
        GLFW.glfwSetMouseButtonCallback(
                handle, (window, button, action, modifiers) -> keyboard.mouseButton(button, action));
        GLFW.glfwSetCursorPosCallback(
                handle, (window, x, y) -> events.accept(new InputEvent.MouseMove(x / unitRatio, y / unitRatio)));
        GLFW.glfwSetScrollCallback(handle, (window, x, y) -> events.accept(new InputEvent.Wheel(0 - x, 0 - y)));
        GLFW.glfwSetWindowFocusCallback(handle, (window, focused) -> {
            if (!focused) {
                events.accept(new InputEvent.FocusLost());
            }
        });
    }

    /** Takes in the system's events, and returns the new size if it changed. */
    public InputEvent.@Nullable Resize poll() {
        GLFW.glfwPollEvents();
        if (!resized) {
            return null;
        }
        resized = false;
        int[] units = new int[1];
        float[] scale = new float[1];
        GLFW.glfwGetFramebufferSize(handle, pixelWidth, pixelHeight);
        GLFW.glfwGetWindowSize(handle, units, new int[1]);
        GLFW.glfwGetWindowContentScale(handle, scale, new float[1]);
        if (isHidden()) {
            return null;
        }
        pixelRatio = scale[0] > 0 ? scale[0] : 1;
        unitRatio = pixelRatio * units[0] / pixelWidth[0];
        return new InputEvent.Resize(pixelWidth[0] / pixelRatio, pixelHeight[0] / pixelRatio, pixelRatio);
    }

    public int pixelWidth() {
        return pixelWidth[0];
    }

    public int pixelHeight() {
        return pixelHeight[0];
    }

    /** Whether it has no pixels, as when it is minimised. */
    public boolean isHidden() {
        return pixelWidth[0] == 0 || pixelHeight[0] == 0;
    }

    public boolean isClosing() {
        return GLFW.glfwWindowShouldClose(handle);
    }

    /** Shows what was drawn, usually after waiting for the screen. */
    public void show() {
        GLFW.glfwSwapBuffers(handle);
    }

    public void toggleFullScreen() {
        GLFWVidMode screen = screenMode();
        if (GLFW.glfwGetWindowMonitor(handle) != 0) {
            GLFW.glfwSetWindowMonitor(
                    handle, 0, left[0], top[0], windowedWidth[0], windowedHeight[0], GLFW.GLFW_DONT_CARE);
        } else if (screen != null) {
            GLFW.glfwGetWindowPos(handle, left, top);
            GLFW.glfwGetWindowSize(handle, windowedWidth, windowedHeight);
            GLFW.glfwSetWindowMonitor(
                    handle, GLFW.glfwGetPrimaryMonitor(), 0, 0, screen.width(), screen.height(), screen.refreshRate());
        }
        GLFW.glfwSwapInterval(1);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
        GLFW.glfwTerminate();
    }

    private static @Nullable GLFWVidMode screenMode() {
        long monitor = GLFW.glfwGetPrimaryMonitor();
        return monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason was given");
        }
    }
}
