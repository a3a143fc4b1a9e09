package dev.pitelier.assets.project;

/**
 * A project in the middle of one change to many files. It reads as the project will be afterwards. Whoever supplies
 * it applies all of the change or, if anything throws, none.
 */
public interface WritableFiles extends ProjectFiles {
    /** Creates or replaces a file. */
    void write(ResPath path, byte[] bytes);

    /** Creates a text file, or replaces one in the encoding that it has. */
    void writeText(ResPath path, String text);

    void delete(ResPath path);

    /** Moves a file or a folder, and leaves references to it as they are. */
    void move(ResPath from, ResPath to);
}
