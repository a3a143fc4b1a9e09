package dev.pitelier.engine.binding;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signature;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The members of a node type, an object type or the {@code pite} module. Signatures are Python without {@code self}.
 * Besides built-in types they may name {@code Vec2}, {@code VecLike}, {@code Color}, {@code ColorLike}, {@code Any},
 * {@code Callable}, {@code Sequence} and every declared type. Defaults are {@code None}, booleans, numbers, strings
 * and tuples of numbers.
 */
public final class Members {
    private final String name;
    private final String doc;
    private final List<Member> members;
    private final int level;

    Members(String name, String doc, List<Member> members, int level) {
        this.name = name;
        this.doc = doc;
        this.members = members;
        this.level = level;
    }

    /** A view through which members are added at this {@link ApiLevel}. */
    public Members since(int apiLevel) {
        return new Members(name, doc, members, apiLevel);
    }

    /** Adds a function or method, such as {@code is_playing(voice: int) -> bool}. */
    public Members function(String signature, String description, Member.Body body) {
        return add(new Member(Member.Kind.FUNCTION, Signature.parse(signature, description), level, body, null));
    }

    /** Adds a function or method that returns {@code None}. */
    public Members procedure(String signature, String description, Member.Action action) {
        return function(signature, description, call -> {
            action.call(call);
            return null;
        });
    }

    /** Adds a read-only attribute, such as {@code tile_size: Vec2}. One of the module is computed once. */
    public Members attribute(String declaration, String description, Member.Body getter) {
        return attribute(declaration, description, getter, null);
    }

    /** Adds a computed attribute. What is simply stored should be a {@link Property}. */
    public Members attribute(
            String declaration, String description, Member.Body getter, Member.@Nullable Action setter) {
        Signature signature = attributeSignature(declaration, description);
        return add(new Member(Member.Kind.ATTRIBUTE, signature, level, getter, setter));
    }

    /** Lets scripts {@code await} such an object. The body gives the {@link Completion} to wait for. */
    public Members awaitable(String description, Member.Body completion) {
        return function("__await__() -> Generator[Any, None, Any]", description, completion);
    }

    /** Describes a function or attribute that Python supplies: see {@link ScriptApi#fromLibrary}. */
    public Members inLibrary(String declaration, String description) {
        return add(
                declaration.indexOf('(') < 0
                        ? new Member(
                                Member.Kind.ATTRIBUTE, attributeSignature(declaration, description), level, null, null)
                        : new Member(
                                Member.Kind.FUNCTION, Signature.parse(declaration, description), level, null, null));
    }

    /** Adds a hook, which scripts on this type and components may define. */
    public Members hook(Hook hook) {
        return add(new Member(Member.Kind.HOOK, hook.signature(), level, null, null));
    }

    /** The name of the class or module. */
    public String name() {
        return name;
    }

    public String doc() {
        return doc;
    }

    public List<Member> all() {
        return Collections.unmodifiableList(members);
    }

    private static Signature attributeSignature(String declaration, String description) {
        int colon = declaration.indexOf(':');
        return new Signature(
                declaration.substring(0, colon),
                List.of(),
                declaration.substring(colon + 1).trim(),
                description);
    }

    private Members add(Member member) {
        for (Member earlier : members) {
            if (earlier.name().equals(member.name())) {
                throw new IllegalArgumentException(name + " already has " + member.name() + ". Choose another name.");
            }
        }
        members.add(member);
        return this;
    }
}
