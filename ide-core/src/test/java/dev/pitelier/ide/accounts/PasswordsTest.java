package dev.pitelier.ide.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.ide.TestIde;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PasswordsTest {
    @Test
    void everyNewPasswordEndsItsOwnersSignInsAndGitTokensAndNobodyElses(@TempDir Path data) {
        try (var test = new TestIde(data)) {
            Accounts accounts = test.ide.accounts();
            GitTokens tokens = test.ide.gitTokens();
            String anns = tokens.create(test.ann, "Laptop");
            for (Runnable change : List.<Runnable>of(
                    () -> accounts.changePassword(test.bob, TestIde.PASSWORD, "his own choice"),
                    () -> accounts.resetPassword(test.ann, test.bob.id(), "given by Ann"),
                    () -> accounts.recover("bob", "from the shell"))) {
                String token = tokens.create(test.bob, "Laptop");
                String cookie = test.ide.signIns().begin(test.bob);
                assertThatThrownBy(() -> accounts.resetPassword(test.ann, test.bob.id(), "short"))
                        .hasMessageContaining("at least");
                assertThat(tokens.authenticate(token)).isPresent();

                change.run();

                assertThat(tokens.authenticate(token)).isEmpty();
                assertThat(test.ide.signIns().find(cookie)).isEmpty();
            }
            assertThat(tokens.authenticate(anns)).contains(test.ann);
        }
    }
}
