package dev.pitelier.cli.terminal;

import java.io.IOException;

/** A picocli command that does something. {@link Shell} turns its outcome into an exit code and the JSON envelope. */
public interface Subcommand {
    /**
     * @throws CommandFailure or an {@link IOException} when the work cannot be done; its message is shown as it is
     */
    Outcome run(Terminal terminal) throws IOException, InterruptedException;
}
