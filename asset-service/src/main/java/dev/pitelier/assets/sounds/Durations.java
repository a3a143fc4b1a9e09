package dev.pitelier.assets.sounds;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Measures compressed sounds from their framing, without decoding them. Broken framing is how damage shows. */
final class Durations {
    private static final int OGG_HEADER = 27;
    private static final int[] MPEG1_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    private static final int[] MPEG2_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    private static final int[] MPEG1_RATES = {44_100, 48_000, 32_000, 0};

    private Durations() {}

    /** Where the sound starts, after any ID3v2 tag and the zeros that may pad it. */
    static int afterId3(byte[] file) {
        if (!SoundImporter.hasTag(file, 0, "ID3")) {
            return 0;
        }
        int size = 0;
        for (int i = 6; i < 10; i++) {
            size = (size << 7) | (file[i] & 0x7F);
        }
        boolean hasFooter = (file[5] & 0x10) != 0;
        int start = size + (hasFooter ? 20 : 10);
        while (file[start] == 0) {
            start++;
        }
        return start;
    }

    /** The last page counts the samples so far, and the first packet gives their rate. */
    static double ofOgg(byte[] file) throws BadSoundException {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int firstPacket = OGG_HEADER + (file[OGG_HEADER - 1] & 0xFF);
        if (!SoundImporter.hasTag(file, firstPacket, "\1vorbis")) {
            throw new BadSoundException("the OGG file does not hold Vorbis sound (it may be Opus or a video)");
        }
        long samples = 0;
        boolean ended = false;
        int page = 0;
        while (SoundImporter.hasTag(file, page, "OggS")) {
            samples = Math.max(samples, in.getLong(page + 6));
            ended = (file[page + 5] & 4) != 0;
            int segments = file[page + OGG_HEADER - 1] & 0xFF;
            int next = page + OGG_HEADER + segments;
            for (int i = 0; i < segments; i++) {
                next += file[page + OGG_HEADER + i] & 0xFF;
            }
            page = next;
        }
        if (page > file.length || (page < file.length && !ended)) {
            throw new BadSoundException("the OGG file is damaged or cut short");
        }
        return seconds(samples, in.getInt(firstPacket + 12), "OGG");
    }

    /** The first metadata block has a 20-bit rate and, 8 bits later, a 36-bit count of samples. */
    static double ofFlac(byte[] file, int start) throws BadSoundException {
        ByteBuffer in = ByteBuffer.wrap(file);
        int block = start + 4;
        boolean last = false;
        while (!last) {
            last = file[block] < 0;
            block += 4 + (in.getInt(block) & 0xFFFFFF);
        }
        if ((in.getChar(block) & 0xFFFE) != 0xFFF8) {
            throw new BadSoundException("the FLAC file is damaged");
        }
        long fields = in.getLong(start + 18);
        return seconds(fields & 0xFFFFFFFFFL, (int) (fields >>> 44), "FLAC");
    }

    /** Adds up the Layer III frames, until something else, such as a closing tag, follows. */
    static double ofMp3(byte[] file, int start) throws BadSoundException {
        ByteBuffer in = ByteBuffer.wrap(file);
        double seconds = 0;
        int frames = 0;
        for (int at = start; at + 4 <= file.length; frames++) {
            int header = in.getInt(at);
            int version = (header >> 19) & 3;
            boolean mpeg1 = version == 3;
            int kilobits = (mpeg1 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[(header >> 12) & 15];
            int rate = MPEG1_RATES[(header >> 10) & 3] >> (mpeg1 ? 0 : version == 2 ? 1 : 2);
            if ((header & 0xFFE60000) != 0xFFE20000 || version == 1 || kilobits == 0 || rate == 0) {
                break;
            }
            int samples = mpeg1 ? 1152 : 576;
            seconds += (double) samples / rate;
            at += samples * 125 * kilobits / rate + ((header >> 9) & 1);
        }
        if (frames < 2) {
            throw new BadSoundException("it is not a WAV, OGG Vorbis, MP3 or FLAC sound");
        }
        return seconds;
    }

    private static double seconds(long samples, int rate, String kind) throws BadSoundException {
        if (samples <= 0 || rate <= 0) {
            throw new BadSoundException("the " + kind + " file holds no samples, or does not say how many");
        }
        return (double) samples / rate;
    }
}
