package dev.pitelier.server.routes;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.ide.rules.Refusal;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers a refusal with its status and {@code {"message": ...}}. */
@RestControllerAdvice
final class RefusalAnswers {
    @ExceptionHandler({Refusal.class, ProblemException.class})
    ResponseEntity<Map<String, String>> answer(RuntimeException failure) {
        Refusal refusal = Refusal.of(failure);
        HttpStatus status = switch (refusal.reason()) {
            case INVALID -> HttpStatus.BAD_REQUEST;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case STALE -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case NOT_SAVED -> HttpStatus.INSUFFICIENT_STORAGE;
        };
        return ResponseEntity.status(status)
                .contentType(MediaType.APPLICATION_JSON)
                .body(Map.of("message", refusal.getMessage()));
    }
}
