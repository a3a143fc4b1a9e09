package dev.pitelier.engine.decoding;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Decodes OGG Vorbis with JOrbis: bytes give pages, pages give packets, and after three headers packets give sound. */
final class VorbisStream implements SoundStream {
    private static final int HEADERS = 3;
    private static final int READ_SIZE = 8192;

    private final byte[] file;
    private final SyncState pages = new SyncState();
    private final StreamState packets = new StreamState();
    private final Page page = new Page();
    private final Packet packet = new Packet();
    private final Info info = new Info();
    private final DspState synthesis = new DspState();
    private @Nullable Block block;
    private int read;
    private boolean hasPage;

    VorbisStream(byte[] file) {
        this.file = file;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        Block current = block == null ? readHeaders() : block;
        block = current;
        float[][][] channels = new float[1][][];
        int[] starts = new int[info.channels];
        while (nextPacket()) {
            if (current.synthesis(packet) == 0) {
                synthesis.synthesis_blockin(current);
            }
            int moments = synthesis.synthesis_pcmout(channels, starts);
            if (moments > 0) {
                short[] samples = new short[moments * info.channels];
                for (int i = 0; i < samples.length; i++) {
                    float sample = channels[0][i % info.channels][starts[i % info.channels] + i / info.channels];
                    samples[i] = (short) Math.round(Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE);
                }
                synthesis.synthesis_read(moments);
                return new Piece(info.rate, info.channels, samples);
            }
        }
        return null;
    }

    private Block readHeaders() throws IOException {
        Comment comment = new Comment();
        info.init();
        comment.init();
        for (int i = 0; i < HEADERS; i++) {
            if (!nextPacket() || info.synthesis_headerin(comment, packet) < 0) {
                throw new IOException("The OGG sound's headers are damaged.");
            }
        }
        synthesis.synthesis_init(info);
        return new Block(synthesis);
    }

    private boolean nextPacket() throws IOException {
        while (!hasPage || packets.packetout(packet) != 1) {
            if (!nextPage()) {
                return false;
            }
            if (!hasPage) {
                packets.init(page.serialno());
                hasPage = true;
            }
            packets.pagein(page);
        }
        return true;
    }

    private boolean nextPage() throws IOException {
        for (int found = pages.pageout(page); found != 1; found = pages.pageout(page)) {
            int length = Math.min(READ_SIZE, file.length - read);
            if (found < 0 && hasPage && packets.eof() != 0) {
                // Some programs add a tag after the last page.
                return false;
            } else if (found < 0) {
                throw new IOException("A page of the OGG sound fails its checksum.");
            } else if (length == 0) {
                return false;
            }
            int at = pages.buffer(length);
            System.arraycopy(file, read, pages.data, at, length);
            pages.wrote(length);
            read += length;
        }
        return true;
    }
}
