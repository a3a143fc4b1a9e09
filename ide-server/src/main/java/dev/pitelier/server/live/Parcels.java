package dev.pitelier.server.live;

import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Tokens;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Large packs that wait for a browser to fetch them, once. */
@RestController
final class Parcels {
    private record Parcel(AccountId account, Object sender, byte[] bytes) {}

    private final Map<String, Parcel> waiting = new ConcurrentHashMap<>();
    private final SignedIn signedIn;

    Parcels(SignedIn signedIn) {
        this.signedIn = signedIn;
    }

    /** Gives the address. */
    String leave(AccountId account, Object sender, byte[] bytes) {
        String name = Tokens.random(24);
        waiting.put(name, new Parcel(account, sender, bytes));
        return "api/packs/" + name;
    }

    long bytesWaiting(Object sender) {
        return waiting.values().stream()
                .filter(parcel -> parcel.sender == sender)
                .mapToLong(parcel -> parcel.bytes.length)
                .sum();
    }

    void takeBack(Object sender) {
        waiting.values().removeIf(parcel -> parcel.sender == sender);
    }

    @GetMapping("/api/packs/{name}")
    ResponseEntity<byte[]> collect(@PathVariable String name) {
        Parcel parcel = waiting.get(name);
        if (parcel == null || !parcel.account.equals(signedIn.account().id())) {
            throw Refusal.notFound("This pack is no longer waiting.");
        }
        waiting.remove(name);
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_OCTET_STREAM)
                .body(parcel.bytes);
    }
}
