package dev.pitelier.engine.pack;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.binary.FormatException;

/** The stored form of packs and of single scenes. Reading damaged bytes throws {@link FormatException}. */
public final class PackFormat {
    /** Raise it with every change to the layout, and keep reading the older ones. */
    public static final int VERSION = 1;

    private static final String PACK_MAGIC = "PTLRPACK";
    private static final String SCENE_MAGIC = "PTLRSCEN";

    private PackFormat() {}

    public static byte[] write(Pack pack) {
        BinaryWriter out = new BinaryWriter(PACK_MAGIC, VERSION);
        new PackWriter(out).pack(pack);
        return out.toBytes();
    }

    public static Pack read(byte[] bytes) {
        return new PackReader(new BinaryReader(bytes, PACK_MAGIC, VERSION, "game pack")).pack();
    }

    /** One scene alone, as the scene cache keeps it. */
    public static byte[] writeScene(SceneData scene) {
        BinaryWriter out = new BinaryWriter(SCENE_MAGIC, VERSION);
        new PackWriter(out).scene(scene);
        return out.toBytes();
    }

    public static SceneData readScene(byte[] bytes) {
        return new PackReader(new BinaryReader(bytes, SCENE_MAGIC, VERSION, "scene cache")).scene();
    }
}
