package dev.pitelier.desktop.sound;

import dev.pitelier.engine.audio.Audio;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;

/** The sound device, fed from a thread of its own so that a slow frame is not heard. With no device, all is silent. */
public final class Speakers implements AutoCloseable {
    /** Five blocks of this many frames wait in the device: 53 ms between a call and its sound, at most. */
    private static final int BLOCK_FRAMES = 512;

    private static final int BLOCKS = 5;
    private static final long NAP_NANOS = 3_000_000;

    private final SoftwareMixer mixer = new SoftwareMixer();
    private final long device = openDevice();
    private final long context = device == 0 ? 0 : ALC10.alcCreateContext(device, (IntBuffer) null);
    private final Thread feeder = new Thread(this::feed, "sound");
    private volatile boolean open = true;

    public Speakers() {
        if (context != 0) {
            ALC10.alcMakeContextCurrent(context);
            AL.createCapabilities(ALC.createCapabilities(device));
            feeder.setDaemon(true);
            feeder.start();
        }
    }

    public Audio audio() {
        return context == 0 ? Audio.SILENT : mixer;
    }

    @Override
    public void close() {
        open = false;
        try {
            feeder.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        if (context != 0) {
            ALC10.alcMakeContextCurrent(0);
            ALC10.alcDestroyContext(context);
        }
        if (device != 0) {
            ALC10.alcCloseDevice(device);
        }
    }

    private static long openDevice() {
        try {
            return ALC10.alcOpenDevice((ByteBuffer) null);
        } catch (LinkageError noLibrary) {
            return 0;
        }
    }

    private void feed() {
        float[] mix = new float[BLOCK_FRAMES * 2];
        short[] block = new short[mix.length];
        int source = AL10.alGenSources();
        int unused = BLOCKS;
        while (open) {
            if (unused == 0 && AL10.alGetSourcei(source, AL10.AL_BUFFERS_PROCESSED) == 0) {
                // This also starts it again after it ran dry.
                if (AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) != AL10.AL_PLAYING) {
                    AL10.alSourcePlay(source);
                }
                LockSupport.parkNanos(NAP_NANOS);
                continue;
            }
            int buffer = unused > 0 ? AL10.alGenBuffers() : AL10.alSourceUnqueueBuffers(source);
            unused = Math.max(0, unused - 1);
            mixer.mix(mix);
            for (int i = 0; i < mix.length; i++) {
                block[i] = (short) (Math.max(-1, Math.min(1, mix[i])) * Short.MAX_VALUE);
            }
            AL10.alBufferData(buffer, AL10.AL_FORMAT_STEREO16, block, SoftwareMixer.RATE);
            AL10.alSourceQueueBuffers(source, buffer);
        }
    }
}
