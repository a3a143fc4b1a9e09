package dev.pitelier.vm.object;

import java.util.ServiceLoader;

/**
 * The Python members of the types that everything needs. Those members need everything in turn ({@code str.encode} makes
 * bytes, {@code dict.keys() & x} a set), so they are declared above this package. The types are static and may be used
 * before any VM exists, which is why they find the implementation as a service.
 */
public interface CoreMembers {
    /** The one implementation. */
    CoreMembers ALL = ServiceLoader.load(CoreMembers.class).iterator().next();

    void ofInt(TypeBuilder<Object> t);

    void ofBool(TypeBuilder<Object> t);

    void ofFloat(TypeBuilder<Double> t);

    void ofStr(TypeBuilder<PyStr> t);

    void ofDict(TypeBuilder<PyDict> t);

    /** For each of {@link Errors#all}. */
    void ofException(TypeBuilder<PyException> t);
}
