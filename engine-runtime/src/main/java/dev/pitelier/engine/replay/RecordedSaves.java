package dev.pitelier.engine.replay;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.saving.SaveStore;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers as the recorded store did. Past a name's last answer, as edited scripts may go, it answers from memory. */
final class RecordedSaves implements SaveStore {
    private final Map<String, ArrayDeque<Replay.SaveAnswer>> answers = new HashMap<>();
    private final SaveStore memory = SaveStore.inMemory();

    RecordedSaves(List<Replay.SaveAnswer> recorded) {
        for (Replay.SaveAnswer answer : recorded) {
            answers.computeIfAbsent(answer.name(), name -> new ArrayDeque<>()).add(answer);
        }
    }

    @Override
    public byte @Nullable [] read(String name) {
        Replay.SaveAnswer answer = next(name);
        if (answer != null) {
            Bytes read = answer.read();
            memory.write(name, read == null ? null : read.array());
        }
        return memory.read(name);
    }

    @Override
    public void write(String name, byte @Nullable [] bytes) {
        next(name);
        memory.write(name, bytes);
    }

    private Replay.@Nullable SaveAnswer next(String name) {
        ArrayDeque<Replay.SaveAnswer> left = answers.get(answers.containsKey("") ? "" : name);
        Replay.SaveAnswer answer = left == null ? null : left.poll();
        if (answer != null && answer.failure() != null) {
            throw new IllegalStateException(answer.failure());
        }
        return answer;
    }
}
