package dev.pitelier.server.live;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;

/** Has Jackson refuse a record that lacks a value, or has a null among its items, unless that part is {@link Nullable}. */
final class RequiredValues extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
        if (member instanceof AnnotatedParameter parameter
                && parameter.getDeclaringClass().isRecord()) {
            RecordComponent[] parts = parameter.getDeclaringClass().getRecordComponents();
            if (parts.length == parameter.getOwner().getParameterCount() && isRequired(parts[parameter.getIndex()])) {
                return JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL);
            }
        }
        return super.findSetterInfo(config, member);
    }

    private static boolean isRequired(RecordComponent part) {
        return !part.getType().isPrimitive() && !part.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }
}
